#pragma once

#include "client/map/star_map.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {

/// What the view knows of a star, fleet, sentry, gate or stretch of terrain, as the lines of a tooltip. Empty for
/// anything else.
std::string describe_pick(const View& view, const SeatNames& names, const Pick& pick);

}  // namespace brawl::client
