#pragma once

#include "client/map/brush.hpp"
#include "client/map/ship_art.hpp"

namespace brawl::client {

/// A module from above, pointing along x. Barrels and flames reach past the unit circle.
void paint_part(const Brush& brush, Part part);

}  // namespace brawl::client
