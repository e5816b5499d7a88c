#include "client/session/first_game.hpp"

#include <vector>

namespace brawl::client {

std::optional<std::uint64_t> game_meant_by_invite(const v1::GameList& list) {
    std::vector<const v1::GameSummary*> own;
    std::vector<const v1::GameSummary*> others;
    for (const v1::GameSummary& game : list.games()) {
        if (game.state() != v1::GAME_STATE_OVER && !game.damaged()) (game.yours() ? own : others).push_back(&game);
    }
    if (own.size() == 1) return own[0]->id();
    if (!own.empty() || others.size() != 1) return std::nullopt;
    const v1::GameSummary& only = *others[0];
    return only.state() == v1::GAME_STATE_LOBBY && !only.has_password() ? std::optional{only.id()} : std::nullopt;
}

std::optional<std::uint64_t> lobby_left_open(const v1::GameList& list) {
    std::optional<std::uint64_t> latest;
    for (const v1::GameSummary& game : list.games()) {
        if (game.yours() && game.state() == v1::GAME_STATE_LOBBY && !game.damaged() && game.id() > latest) {
            latest = game.id();
        }
    }
    return latest;
}

}  // namespace brawl::client
