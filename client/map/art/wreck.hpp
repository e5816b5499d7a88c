#pragma once

#include "client/map/art/scenery.hpp"
#include "client/map/brush.hpp"

namespace brawl::client {

/// A flagship from the side, as long as the brush's circle is wide, broken in two among its debris and embers.
void draw_wreck(const Brush& brush, const Lights& lights, Ink livery, float time);

}  // namespace brawl::client
