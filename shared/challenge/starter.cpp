#include <fmt/format.h>

#include <algorithm>

#include "shared/challenge/challenge.hpp"
#include "shared/game/toml_parts.hpp"

namespace brawl::challenge {

std::string starter_text(const Map& map) {
    const auto home_of = [&](int seat) {
        const auto home = std::ranges::find(map.stars, static_cast<SeatId>(seat), &MapStar::home);
        return toml_string(home == map.stars.end() ? "" : home->name);
    };
    // All but the map's own `format`.
    const std::string map_text = to_toml(map);
    std::string text = fmt::format(
        R"(# A challenge for Interstellar Brawl. docs/challenges.md explains every key, and
# `brawl-sim challenges FILE` checks this file. The player has the home of seat 1.
format = 1
rules = "{}"
story = ["Tell here who the player is, and why it matters."]
hints = ["The player can ask for these, one at a time."]
epilogue = ["This is told after a win."]

# The last turn for each medal. The game ends after bronze's.
par = {{ gold = 40, silver = 55, bronze = 80 }}

# Also: keep = [{}], stars = 12, defeat = [2], until = 20.
goal = {{ take = [{}] }}

# Give a star to a seat with, for one: owner = 1, ships = {{ wasp = 6, bee = 4 }}
{}
[player]
level = 0
)",
        map.has_marks() ? "odyssey" : "blitz", home_of(0), home_of(1), map_text.substr(map_text.find('\n') + 1));
    for (int seat = 1; seat < map.seats(); ++seat) {
        text += fmt::format(R"(
[[rivals]]
name = "Rival {}"
ai = "lieutenant"
# orders = [{{ turn = 1, from = {}, to = {}, leave = 4 }}]
)",
                            seat, home_of(seat), home_of(0));
    }
    return text;
}

}  // namespace brawl::challenge
