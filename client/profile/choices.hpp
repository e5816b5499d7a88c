#pragma once

#include <array>
#include <string_view>

// What a player can choose from when setting up a game.
namespace brawl::client {

inline constexpr std::array<std::string_view, 4> ai_levels{"classic", "ensign", "captain", "admiral"};
inline constexpr std::string_view ai_levels_tip =
    "Classic follows a simple script. An ensign plays casually, a captain plans well and an admiral looks ahead. "
    "None of them cheats.";

inline constexpr std::array<std::string_view, 4> ai_personalities{"marshal", "raider", "builder", "turtle"};

inline constexpr std::array<std::string_view, 3> ruleset_choices{"blitz", "classic", "frontier"};
inline constexpr std::string_view rulesets_tip =
    "Blitz is pure conquest with a quick start. Classic is slower and longer. Frontier adds gold, defences, research "
    "and pacts.";

inline constexpr std::array<std::string_view, 3> webhook_formats{"discord", "slack", "ntfy"};

}  // namespace brawl::client
