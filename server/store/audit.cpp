#include "server/store/audit.hpp"

#include <fmt/format.h>

#include <functional>

#include "server/store/archive.hpp"

namespace brawl::store {
namespace {

/// Far beyond any game, so that a damaged record cannot keep the audit going.
constexpr std::uint32_t most_audited_turns = 100'000;

bool is_readable(const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const Damaged&) {
        return false;
    }
}

void audit_turns(Database& database, GameId game, Turn last, std::vector<std::string>& losses) {
    const auto is_there = [&](Turn turn) {
        bool found = false;
        return is_readable([&] { found = database.turn(game, turn).has_value(); }) && found;
    };
    for (Turn turn = 1; turn <= last; ++turn) {
        if (is_there(turn)) continue;
        const Turn first = turn;
        while (turn < last && !is_there(turn + 1)) ++turn;
        losses.push_back(first == turn ? fmt::format("turn {} of game {}", turn, game)
                                       : fmt::format("turns {} to {} of game {}", first, turn, game));
    }
}

}  // namespace

std::vector<std::string> audit(Database& database) {
    std::vector<std::string> losses;
    for (const GameRecord& record : database.all_games()) {
        const auto lose = [&](std::string_view part) {
            losses.push_back(fmt::format("the {} of game {}", part, record.id));
        };
        const auto game = read_record(record);
        if (!game) {
            lose("record");
            continue;
        }
        if (!is_readable([&] { database.rules(record.id); })) lose("rules");
        if (game->state() == v1::GAME_STATE_LOBBY) continue;
        if (!is_readable([&] { database.foundation(record.id); })) lose("galaxy");
        audit_turns(database, record.id, static_cast<Turn>(std::min(game->turn(), most_audited_turns)), losses);
    }
    return losses;
}

}  // namespace brawl::store
