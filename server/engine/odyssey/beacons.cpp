#include "shared/game/odyssey/beacons.hpp"
#include "server/engine/odyssey/steps.hpp"

namespace brawl::engine {
namespace {

SeatId first_of(SeatSet side) {
    return static_cast<SeatId>(std::countr_zero(side.bits));
}

}  // namespace

int beacons_of(const GameState& game, SeatId seat) {
    return static_cast<int>(std::ranges::count_if(game.galaxy->veil_stars(), [&](StarId star) {
        return game.owners[index(star)] == seat && game.bodies[index(star)].landmark == Landmark::beacon;
    }));
}

SeatSet count_beacons(GameState& game) {
    const BeaconRules& rules = game.rules->beacons;
    if (!rules.enabled || game.turn < rules.first_turn) return {};
    const BeaconCount before = std::exchange(game.beacon_count, {});
    BeaconRanking ranking;
    for (const SeatId seat : seat_ids(game)) {
        const SeatSet side = allies_of(game, seat);
        int held = 0;
        for (const SeatId member : seat_ids(game)) held += side.contains(member) ? beacons_of(game, member) : 0;
        ranking.add(side, held);
    }
    if (const SeatSet side = ranking.first; ranking.margin(beacons_to_win(*game.rules, game.galaxy->space())) > 0) {
        const int counted = side.meets(before.holders) ? before.turns : 0;
        game.beacon_count = {.holders = side, .turns = counted + 1};
        const int left = count_length(*game.rules, game.galaxy->space(), game.turn - counted) - game.beacon_count.turns;
        if (left <= 0) return side;
        game.report.events.push_back({.kind = EventKind::beacons_held, .seat = first_of(side), .amount = left});
        return {};
    }
    if (!before.holders.empty())
        game.report.events.push_back({.kind = EventKind::beacons_lost, .seat = first_of(before.holders)});
    return {};
}

}  // namespace brawl::engine
