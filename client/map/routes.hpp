#pragma once

#include <vector>

#include "client/map/vectors.hpp"
#include "shared/game/view.hpp"

namespace brawl::client {

/// A leg of a flight, on screen.
struct Stretch {
    Vec from;
    Vec to;

    Vec heading() const { return unit(to - from); }
};
/// One stretch, or up to three where it passes through gates.
using Route = std::vector<Stretch>;

/// What a fleet has still to fly to a target at this place.
std::vector<Leg> legs_ahead(const View& view, const FleetView& fleet, Point target);

}  // namespace brawl::client
