#pragma once

#include "shared/game/odyssey/exploration.hpp"

// The sizes of galaxy that a lobby offers.
namespace brawl::client {

/// A seat's stars come in whole sets of the colours.
inline constexpr int stars_a_step = static_cast<int>(colour_names.size());
/// Beyond this many stars a game seldom fits an evening.
inline constexpr int most_stars_for_an_evening = 400;

/// With all that the ruleset adds to a galaxy, such as lairs and the Veil.
inline int most_stars_per_seat(const Ruleset& rules, int seats) {
    int stars = max_stars / seats / stars_a_step * stars_a_step;
    while (stars > stars_a_step && stars_in_drawn_game(rules, seats, stars) > max_stars) stars -= stars_a_step;
    return stars;
}

}  // namespace brawl::client
