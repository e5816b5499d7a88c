#pragma once

#include "client/map/space_picture.hpp"
#include "shared/game/map.hpp"

namespace brawl::client {

/// All that a small picture of a whole galaxy shows.
struct GalaxySketch {
    struct Star {
        Point position;
        Colour colour = Colour::white;
        std::optional<SeatId> owner;
        bool home = false;
        Landmark landmark = Landmark::none;
    };

    Outline outline;
    Space space;
    std::vector<Star> stars;
    std::vector<Patch> territory;
    SkyLook sky;
};

/// Who holds what.
GalaxySketch sketch_of(const View& view, const SkyLook& sky);
/// The homes, each with the stars that lie nearest to it as a faint territory.
GalaxySketch sketch_of(const Map& map);

/// A galaxy of the size and layout that these settings give. It has nothing to do with any game's dice.
Map example_map(const GalaxyRules& rules, Layout layout, int seats, int stars_per_seat);

}  // namespace brawl::client
