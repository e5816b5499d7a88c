#include "client/session/first_game.hpp"

#include <vector>

namespace brawl::client {

std::optional<std::uint64_t> game_meant_by_invite(const GameList& list) {
    std::vector<const GameSummary*> own;
    std::vector<const GameSummary*> others;
    for (const GameSummary& game : list) {
        if (game.phase != GamePhase::over && !game.damaged) (game.yours ? own : others).push_back(&game);
    }
    if (own.size() == 1) return own[0]->id;
    if (!own.empty() || others.size() != 1) return std::nullopt;
    const GameSummary& only = *others[0];
    return only.phase == GamePhase::lobby && !only.has_password ? std::optional{only.id} : std::nullopt;
}

std::optional<std::uint64_t> lobby_left_open(const GameList& list) {
    std::optional<std::uint64_t> latest;
    for (const GameSummary& game : list) {
        if (game.yours && game.phase == GamePhase::lobby && !game.damaged && game.id > latest) {
            latest = game.id;
        }
    }
    return latest;
}

}  // namespace brawl::client
