#include "server/engine/odyssey/steps.hpp"

namespace brawl::engine {

int beacons_of(const GameState& game, SeatId seat) {
    return static_cast<int>(std::ranges::count_if(game.galaxy->veil_stars(), [&](StarId star) {
        return game.owners[index(star)] == seat && game.bodies[index(star)].landmark == Landmark::beacon;
    }));
}

SeatSet count_beacons(GameState& game) {
    const BeaconRules& rules = game.rules->beacons;
    if (!rules.enabled || game.turn < rules.first_turn) return {};
    const BeaconCount before = std::exchange(game.beacon_count, {});
    for (const SeatId seat : seat_ids(game)) {
        const SeatSet side = allies_of(game, seat);
        int held = 0;
        for (const SeatId member : seat_ids(game)) held += side.contains(member) ? beacons_of(game, member) : 0;
        if (held < beacons_to_win(game.galaxy->space())) continue;
        game.beacon_count = {.holders = side, .turns = side.meets(before.holders) ? before.turns + 1 : 1};
        const int left = rules.turns - game.beacon_count.turns;
        if (left <= 0) return side;
        game.report.events.push_back({.kind = EventKind::beacons_held, .seat = seat, .amount = left});
        return {};
    }
    if (!before.holders.empty()) {
        const auto first = static_cast<SeatId>(std::countr_zero(before.holders.bits));
        game.report.events.push_back({.kind = EventKind::beacons_lost, .seat = first});
    }
    return {};
}

}  // namespace brawl::engine
