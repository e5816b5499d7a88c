#include "client/session/planning/reinforcements.hpp"

#include <cstdlib>

namespace brawl::client {
namespace {

/// A rival's target is secret, but a fleet flies straight at it, or at the gate that leads there.
bool is_heading_for(const View& view, const FleetView& fleet, const StarView& star) {
    if (fleet.target) return fleet.target == star.id;
    const Point next = Course(*view.rules, view.space, fleet.position, star.position).legs().front().to;
    const std::int64_t x = next.x - fleet.position.x;
    const std::int64_t y = next.y - fleet.position.y;
    const std::int64_t ahead = (x * fleet.heading.x + y * fleet.heading.y) / one_square;
    const std::int64_t aside = std::abs(x * fleet.heading.y - y * fleet.heading.x) / one_square;
    // A heading is rounded to thousandths, and that error grows with the distance.
    return ahead > 0 && aside <= 10 + ahead / 400;
}

}  // namespace

Ships visible_help(const View& view, const StarView& target, Turn alerted, Turn arrival) {
    Ships help;
    if (!target.owner) return help;
    const auto in_time = [&](const Ships& ships, Point from, Turn leaves) {
        const Drive drive = drive_of(view, *target.owner, ships, target);
        return leaves + flight_turns(*view.rules, view.space, from, target.position, drive) - 1 <= arrival;
    };
    for (const FleetView& fleet : view.fleets) {
        if (fleet.owner == target.owner && is_heading_for(view, fleet, target) &&
            in_time(fleet.ships, fleet.position, view.turn)) {
            help += fleet.ships;
        }
    }
    for (const StarView& star : view.stars) {
        if (star.owner == target.owner && star.id != target.id && view.is_live(star) &&
            in_time(star.ships, star.position, alerted)) {
            help += star.ships;
        }
    }
    return help;
}

}  // namespace brawl::client
