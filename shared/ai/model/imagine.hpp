#pragma once

#include "shared/ai/model/board.hpp"

namespace brawl::ai {

/// The world as the view's seat would guess it: sightings aged by likely production, and rivals' fleets bound for the
/// stars that they point at. It adds to the chart the long lanes that the seat needs to reach every target.
Board imagine(const View& view, Setting& setting);

}  // namespace brawl::ai
