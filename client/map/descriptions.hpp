#pragma once

#include "client/map/star_map.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {

/// "Yellow shipyard".
std::string kind_of_star(const StarBody& body);
/// What the view knows of a star, a fleet or a sentry, as the lines of a tooltip. Empty for anything else.
std::string describe_pick(const View& view, const SeatNames& names, const Pick& pick);

const FleetView* find_fleet(const View& view, std::optional<FleetId> id);
const SentryView* find_sentry(const View& view, std::optional<SentryId> id);

}  // namespace brawl::client
