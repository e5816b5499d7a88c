#pragma once

#include <algorithm>
#include <array>
#include <string_view>

// What a player can choose from when setting up a game.
namespace brawl::client {

inline constexpr std::array<std::string_view, 6> ai_levels{"classic",   "ensign",  "lieutenant",
                                                           "commander", "captain", "admiral"};
/// A line for each.
inline constexpr std::array<std::string_view, ai_levels.size()> ai_level_notes{
    "Follows a fixed script, and is easy to read", "Bold and careless: for your first games",
    "Plans well, but overreaches and reacts late", "Seldom slips, and punishes you when you do",
    "Counts every ship, and defends in time",      "Looks ahead, and guesses what you will do"};
/// What a lobby's free seats start as.
inline constexpr std::string_view lobby_level = "lieutenant";
/// As the level of Quick play: whichever the player's last results suggest.
inline constexpr std::string_view suggested_level = "suggested";

/// An AI's level, without its personality.
constexpr std::string_view level_in(std::string_view ai) {
    return ai.substr(0, ai.find(':'));
}
/// Its place in `ai_levels`, or -1.
constexpr int rank_of_level(std::string_view ai) {
    const auto* found = std::ranges::find(ai_levels, level_in(ai));
    return found == ai_levels.end() ? -1 : static_cast<int>(found - ai_levels.begin());
}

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
