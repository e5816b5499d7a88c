#pragma once

#include "tests/scenarios/scenario.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {

/// Adds a far rival and enough far neutral stars that no test ends the game by accident.
inline Scenario with_far_rival(std::vector<Scenario::Star> stars, std::string_view rules = "") {
    stars.push_back({"Far", 190, 190, Colour::white, red});
    for (int star = 0; star < 8; ++star) stars.push_back({"Rim " + std::to_string(star), 20.0 * star, 150});
    return Scenario(stars, rules);
}

/// Blue's Home has a neutral star and Red's Rival within one turn's flight. No star builds anything.
inline Scenario border(const std::string& rules = "") {
    constexpr Colour mine = Colour::white;
    return with_far_rival({{"Home", 10, 10, mine, blue},
                           {"Neutral", 12, 10, Colour::purple},
                           {"Rival", 10, 12, mine, red},
                           {"Rear", 2, 10, mine, blue}},
                          rules);
}

inline const Ships armada = ships(60, 30);

}  // namespace brawl::test
