#pragma once

#include <vector>

#include "shared/game/dice.hpp"
#include "shared/game/map.hpp"

namespace brawl::engine {

/// A map with its division into sectors.
struct SectoredMap {
    Map map;
    /// In the order of the map's stars.
    std::vector<SeatId> sectors;
    /// By seat.
    std::vector<Point> centres;
    /// Empty until the map is furnished.
    Space space;
};

/// Draws maps until one is playable. Gives up after about a second's work if the ruleset leaves no room for one.
Result<SectoredMap> draw_map(const Ruleset& rules, Layout layout, int seats, int stars_per_seat, Dice& dice);

/// On a player's own map, a sector is the stars nearest a home.
SectoredMap with_sectors(const Map& map);

/// Equal numbers of each colour, with a yellow home first.
std::vector<Colour> draw_colours(int stars, Dice& dice);

}  // namespace brawl::engine
