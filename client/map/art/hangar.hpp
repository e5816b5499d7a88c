#pragma once

#include "client/map/vectors.hpp"
#include "client/ui/draw.hpp"

namespace brawl::client {

/// A shipyard's bay from above, open to space on the right, with a berth in the middle that is lit in `livery`.
void draw_hangar(ui::Canvas& on, Rect box, Ink livery);

}  // namespace brawl::client
