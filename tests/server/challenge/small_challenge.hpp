#pragma once

#include <string>

#include "shared/challenge/challenge.hpp"
#include "shared/game/refusal.hpp"

namespace brawl::test {

/// Every flight between neighbours takes three turns. The player's fleet wins any battle here, and so does the raid.
inline constexpr std::string_view small_challenge = R"(name = "Small"
par = { gold = 4, silver = 6, bronze = 9 }
goal = { take = ["Den"] }
rules = "frontier"
width = 40
height = 20
stars = [
    { name = "Farm", x = 4, y = 10, colour = "coral", owner = 1 },
    { name = "Home", x = 10, y = 10, colour = "yellow", home = 1, ships = { wasp = 60 } },
    { name = "Den", x = 16, y = 10, colour = "purple", home = 2, ships = { bee = 2 } },
    { name = "Moor", x = 10, y = 16, colour = "white" },
]

[[rivals]]
name = "Wolf"

[solution]
orders = [{ turn = 1, from = "Home", to = "Den" }]
)";

inline std::string with(std::string text, std::string_view old, std::string_view fresh) {
    return text.replace(text.find(old), old.size(), fresh);
}

inline std::string small_with(std::string_view old, std::string_view fresh) {
    return with(std::string(small_challenge), old, fresh);
}

inline challenge::ChallengePtr parsed(std::string_view text) {
    return or_fail(challenge::parse_challenge(text));
}

}  // namespace brawl::test
