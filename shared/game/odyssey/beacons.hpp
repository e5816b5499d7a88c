#pragma once

#include <algorithm>
#include <tuple>

#include "shared/game/view.hpp"

// The race for the beacons, as every seat can work it out.
namespace brawl {

/// There is one for each gate, and one in the middle.
inline int beacons_in(const Space& space) {
    return static_cast<int>(space.gates.size()) + 1;
}

/// A side must hold this many, and more than any other side.
int beacons_to_win(const Ruleset& rules, const Space& space);

/// The turns in a row for which a side must hold them, if the first of those is `start`.
int count_length(const Ruleset& rules, const Space& space, Turn start);
/// The turn from which counts are at their shortest.
Turn bright_turn(const Ruleset& rules, const Space& space);

/// Finds the side with most beacons. A side may be added more than once.
struct BeaconRanking {
    SeatSet first;
    int most = 0;
    int second_most = 0;

    void add(SeatSet side, int held) {
        if (side == first) return;
        second_most = std::max(second_most, std::min(most, held));
        if (held > most) std::tie(first, most) = std::pair(side, held);
    }
    /// The beacons that the first must lose to be stopped; 0 or less if it is not winning.
    int margin(int needed) const { return std::min(most - needed + 1, most - second_most); }
};

/// The seat with its allies, and the beacons that they hold.
SeatSet side_of_seat(const View& view, SeatId seat);
int beacons_held_by(const View& view, SeatSet side);

/// A count with this many turns left, or fewer, is cause for alarm: there is just time to gather a fleet against it.
inline int turns_of_alarm(const BeaconRules& rules) {
    return rules.turns + 5;
}

/// The side that wins unless a beacon changes hands.
struct BeaconLead {
    SeatSet side;
    /// The turn at whose end it wins.
    Turn last_turn = 0;
    /// The beacons that it must lose to be stopped.
    int to_lose = 0;
};
std::optional<BeaconLead> beacon_lead(const View& view);

}  // namespace brawl
