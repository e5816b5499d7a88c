#pragma once

#include <algorithm>
#include <array>
#include <string_view>

// What a player can choose from when setting up a game.
namespace brawl::client {

inline constexpr std::array<std::string_view, 6> ai_levels{"classic",   "ensign",  "lieutenant",
                                                           "commander", "captain", "admiral"};
inline constexpr std::string_view ai_levels_tip =
    "Classic follows a simple script. An ensign plays casually, a captain plans well and an admiral looks ahead. "
    "None of them cheats.";

inline constexpr std::array<std::string_view, 4> ai_personalities{"marshal", "raider", "builder", "turtle"};

inline constexpr std::array<std::string_view, 4> ruleset_choices{"blitz", "classic", "frontier", "odyssey"};
/// A newcomer is offered the plainest game first, and whoever has finished one the richest.
constexpr auto offered_rulesets(bool finished_a_game) {
    auto offered = ruleset_choices;
    if (finished_a_game) std::rotate(offered.begin(), offered.end() - 1, offered.end());
    return offered;
}
inline constexpr std::string_view rulesets_tip =
    "Blitz is pure conquest with a quick start. Classic is slower and longer. Frontier adds gold, defences, research "
    "and pacts. Odyssey has peoples, discoveries, ships of your own design, spells and a second plane.";

inline constexpr std::array<std::string_view, 3> webhook_formats{"discord", "slack", "ntfy"};

}  // namespace brawl::client
