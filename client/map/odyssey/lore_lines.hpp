#pragma once

#include "shared/game/view.hpp"

// What `odyssey` adds to the map's tooltips.
namespace brawl::client {

/// Each line begins with a line break.
std::string lore_of_star(const View& view, const StarView& star);
std::string lore_of_fleet(const View& view, const FleetView& fleet);
std::string describe_gate(const View& view, Point gate);
/// Of the nebula or the Veil that has this centre.
std::string describe_terrain(const View& view, Point centre);

}  // namespace brawl::client
