#include "shared/game/space.hpp"

#include <algorithm>

#include "shared/game/ruleset.hpp"

namespace brawl {
namespace {

/// How much of a straight line of this length lies in the nebula.
Length chord_in(const Nebula& nebula, Point from, Point to, Length length) {
    const Point centre = nebula.centre;
    if (length == 0 || std::min(from.x, to.x) > centre.x + nebula.radius ||
        std::max(from.x, to.x) < centre.x - nebula.radius || std::min(from.y, to.y) > centre.y + nebula.radius ||
        std::max(from.y, to.y) < centre.y - nebula.radius) {
        return 0;
    }
    const std::int64_t nearest =
        (std::int64_t{centre.x - from.x} * (to.x - from.x) + std::int64_t{centre.y - from.y} * (to.y - from.y)) /
        length;
    const std::int64_t half_squared =
        std::int64_t{nebula.radius} * nebula.radius - distance_squared(from, centre) + nearest * nearest;
    if (half_squared <= 0) return 0;
    const std::int64_t half = whole_root(half_squared);
    const auto on_line = [&](std::int64_t at) { return static_cast<Length>(std::clamp<std::int64_t>(at, 0, length)); };
    return on_line(nearest + half) - on_line(nearest - half);
}

const Gate& nearest_gate(const Space& space, Point place) {
    return *std::ranges::min_element(space.gates, {},
                                     [&](const Gate& gate) { return distance_squared(gate.star, place); });
}

}  // namespace

bool Space::in_nebula(Point place) const {
    return std::ranges::any_of(nebulae, [&](const Nebula& each) { return within(place, each.centre, each.radius); });
}

const Gate* Space::gate_at(Point place) const {
    const auto found = std::ranges::find(gates, place, &Gate::star);
    return found == gates.end() ? nullptr : &*found;
}

std::optional<Point> Space::veil_place_of(Point star) const {
    if (in_veil(star)) return star;
    const Gate* gate = gate_at(star);
    return gate == nullptr ? std::nullopt : std::optional(gate->mouth);
}

Course::Course(const Ruleset& rules, const Space& space, Point from, Point to) {
    const bool starts_inside = space.in_veil(from);
    const bool ends_inside = space.in_veil(to);
    if (starts_inside == ends_inside) add(rules, space, from, to);
    if (space.gates.empty() || (starts_inside && ends_inside)) return;

    const Gate* way_in = starts_inside ? nullptr : &nearest_gate(space, from);
    const Gate* way_out = ends_inside ? nullptr : &nearest_gate(space, to);
    if (way_in == way_out) return;
    // Most flights are shorter than the way to the gates and back, and need no more thought.
    if (way_in != nullptr && way_out != nullptr &&
        distance(from, way_in->star) + distance(to, way_out->star) >= length())
        return;
    const Course straight = *this;
    size_ = 0;
    if (way_in != nullptr && from != way_in->star) add(rules, space, from, way_in->star);
    add(rules, space, way_in == nullptr ? from : way_in->mouth, way_out == nullptr ? to : way_out->mouth);
    if (way_out != nullptr && to != way_out->star) add(rules, space, way_out->star, to);
    if (straight.size_ > 0 && straight.length() <= length()) *this = straight;
}

void Course::add(const Ruleset& rules, const Space& space, Point from, Point to) {
    Leg& leg = legs_[size_++] = {.from = from, .to = to, .length = distance(from, to)};
    if (space.in_veil(from)) {
        leg.length = leg.length * 100 / rules.veil.speed_percent;
        return;
    }
    // Measured from the same end both ways, so that rounding cannot make the way back longer.
    if (std::pair(to.x, to.y) < std::pair(from.x, from.y)) std::swap(from, to);
    Length inside = 0;
    for (const Nebula& nebula : space.nebulae) inside += chord_in(nebula, from, to, leg.length);
    leg.drag = std::min(inside, leg.length) * rules.nebulae.drag_percent / 100;
}

Length Course::length(bool drifts) const {
    Length sum = 0;
    for (const Leg& leg : legs()) sum += leg.length + (drifts ? 0 : leg.drag);
    return sum;
}

Course::Progress Course::after(int done, int total) const {
    if (size_ == 1) return {along(legs_[0].from, legs_[0].to, done, total), legs_.data()};
    auto flown = static_cast<Length>(std::int64_t{length()} * done / total);
    const Leg* leg = legs_.data();
    for (; leg != &legs().back() && flown >= leg->length + leg->drag; ++leg) flown -= leg->length + leg->drag;
    return {along(leg->from, leg->to, flown, std::max(1, leg->length + leg->drag)), leg};
}

std::int64_t remoteness(const Ruleset& rules, const Space& space, Point from, Point to) {
    return space.gates.empty() && space.nebulae.empty() ? distance_squared(from, to)
                                                        : Course(rules, space, from, to).length();
}

int flight_turns(const Ruleset& rules, Length length, Drive drive) {
    return drive.homeward && rules.relays.enabled
               ? flight_turns(length, drive.speed * rules.relays.speed_percent / 100, 1)
               : flight_turns(length, drive.speed, shortest_flight(rules));
}

int flight_turns(const Ruleset& rules, const Space& space, Point from, Point to, Drive drive) {
    return flight_turns(rules, Course(rules, space, from, to).length(drive.drifts), drive);
}

bool scans(const Ruleset& rules, const Space& space, Point base, Point place, Length scan) {
    if (!space.in_veil(base) && !space.in_veil(place) && within(base, place, scan)) return true;
    const auto from = space.veil_place_of(base);
    const auto to = from ? space.veil_place_of(place) : std::nullopt;
    return to && within(*from, *to, rules.veil.scan * one_square);
}

Point extent_of(const Space& space, const Outline& outline) {
    return {std::max(outline.size.x, space.veil_centre.x + space.veil_radius),
            std::max(outline.size.y, space.veil_centre.y + space.veil_radius)};
}

}  // namespace brawl
