#include <algorithm>

#include "server/engine/steps/steps.hpp"

namespace brawl::engine {
namespace {

bool holds_star(const GameState& game, SeatSet side, const std::string& name) {
    const std::vector<Site>& sites = game.galaxy->sites();
    const auto site = std::ranges::find(sites, name, &Site::name);
    const auto owner = site == sites.end() ? std::nullopt : game.owners[site - sites.begin()];
    return owner && side.contains(*owner);
}

bool meets_goal(const GameState& game, SeatSet side) {
    const Goal& goal = game.rules->goal;
    const auto stars = std::ranges::count_if(game.owners, [&](auto owner) { return owner && side.contains(*owner); });
    const auto is_out = [&](int seat) { return seat > game.seat_count() || game.seats[seat - 1].out; };
    return game.turn >= goal.until && stars >= goal.stars && std::ranges::all_of(goal.defeat, is_out) &&
           std::ranges::all_of(goal.take, [&](const std::string& name) { return holds_star(game, side, name); });
}

}  // namespace

std::optional<Outcome> judge_goal(const GameState& game, const std::optional<Outcome>& usual) {
    const Goal& goal = game.rules->goal;
    const SeatSet side = allies_of(game, challenger);
    SeatSet rivals;
    for (const SeatId seat : seat_ids(game)) {
        if (!side.contains(seat) && !game[seat].out) rivals.add(seat);
    }
    const auto is_kept = [&](const std::string& name) { return holds_star(game, side, name); };
    if (game[challenger].out || !std::ranges::all_of(goal.keep, is_kept)) {
        return Outcome{Ending::goal, rivals, game.turn};
    }
    if (goal.replaces_victory() && meets_goal(game, side)) return Outcome{Ending::goal, side, game.turn};
    const bool fought_out = usual && usual->ending != Ending::turn_limit && usual->ending != Ending::concession;
    if (fought_out && !goal.replaces_victory()) return usual;
    if (game.turn >= game.rules->turn_limit) return Outcome{Ending::turn_limit, rivals, game.turn};
    return std::nullopt;
}

}  // namespace brawl::engine
