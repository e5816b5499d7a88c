#pragma once

#include <algorithm>

#include "shared/game/view.hpp"

// Who stands with whom. Teams and pacts are public, so these work alike on a view and on the true state.
namespace brawl {

/// The pact between two seats, or null.
template <class Pacts>
auto* find_pact(Pacts& pacts, SeatId a, SeatId b) {
    const auto found = std::ranges::find_if(pacts, [&](const Pact& pact) { return pact.joins(a, b); });
    return found == pacts.end() ? nullptr : &*found;
}

/// The offer that one seat has made to another, or null.
inline const Offer* find_offer(const std::vector<Offer>& offers, SeatId from, SeatId to) {
    const auto found =
        std::ranges::find_if(offers, [&](const Offer& offer) { return offer.from == from && offer.to == to; });
    return found == offers.end() ? nullptr : &*found;
}

template <class World>
PactLevel standing_between(const World& world, SeatId a, SeatId b) {
    if (a == b || (world[a].team != 0 && world[a].team == world[b].team)) return PactLevel::alliance;
    const Pact* pact = find_pact(world.pacts, a, b);
    return pact == nullptr ? PactLevel::none : pact->level;
}

/// An alliance wins together, so it is limited to two lone seats that still have two others to beat.
template <class World>
bool free_to_ally(const World& world, SeatId a, SeatId b) {
    int others_in = 0;
    for (std::size_t number = 0; number < world.seats.size(); ++number) {
        const auto other = static_cast<SeatId>(number);
        if (other == a || other == b) continue;
        if (standing_between(world, a, other) == PactLevel::alliance) return false;
        if (standing_between(world, b, other) == PactLevel::alliance) return false;
        others_in += world[other].out ? 0 : 1;
    }
    return others_in >= 2;
}

/// Offers are secret, so a pair that would all but win by signing may not.
inline bool small_enough_to_ally(const View& view, SeatId a, SeatId b) {
    return 4 * (view[a].stars + view[b].stars) <= 3 * stars_to_win(view);
}

}  // namespace brawl
