#include "shared/game/odyssey/beacons.hpp"

#include <algorithm>

namespace brawl {
namespace {

int by_gates(const std::vector<int>& figures, const Space& space) {
    return figures[std::clamp(static_cast<int>(space.gates.size()) - 2, 0, static_cast<int>(figures.size()) - 1)];
}

}  // namespace

int beacons_to_win(const Ruleset& rules, const Space& space) {
    return std::min(by_gates(rules.beacons.needed, space), beacons_in(space));
}

int count_length(const Ruleset& rules, const Space& space, Turn start) {
    return rules.beacons.turns + std::max(0, bright_turn(rules, space) - start + 1) / 2;
}

Turn bright_turn(const Ruleset& rules, const Space& space) {
    return by_gates(rules.beacons.bright_turn, space);
}

SeatSet side_of_seat(const View& view, SeatId seat) {
    SeatSet side;
    for (const SeatId other : first_seats(view.seats.size())) {
        if (pact_between(view, seat, other) == PactLevel::alliance) side.add(other);
    }
    return side;
}

int beacons_held_by(const View& view, SeatSet side) {
    int held = 0;
    for (const SeatId seat : first_seats(view.seats.size())) held += side.contains(seat) ? view[seat].beacons : 0;
    return held;
}

std::optional<BeaconLead> beacon_lead(const View& view) {
    const BeaconRules& rules = view.rules->beacons;
    if (!rules.enabled) return std::nullopt;
    BeaconRanking ranking;
    for (const SeatId seat : first_seats(view.seats.size())) {
        if (view[seat].beacons == 0) continue;
        const SeatSet side = side_of_seat(view, seat);
        ranking.add(side, beacons_held_by(view, side));
    }
    const int to_lose = ranking.margin(beacons_to_win(*view.rules, view.space));
    if (to_lose <= 0) return std::nullopt;
    const int counted = view.beacon_count.holders.meets(ranking.first) ? view.beacon_count.turns : 0;
    const Turn start = std::max(view.turn - counted, rules.first_turn);
    return BeaconLead{ranking.first, start + count_length(*view.rules, view.space, start) - 1, to_lose};
}

}  // namespace brawl
