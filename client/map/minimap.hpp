#pragma once

#include "client/map/star_map.hpp"

namespace brawl::client {

/// A panel with the whole galaxy and the part that is on screen. A click or a drag in it moves the camera,
/// and two buttons beside it zoom.
void draw_minimap(StarMap& map, Rect box, std::span<const Point> alerts = {});

}  // namespace brawl::client
