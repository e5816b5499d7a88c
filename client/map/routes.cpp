#include "client/map/routes.hpp"

#include "client/map/star_map.hpp"

namespace brawl::client {

std::vector<Leg> legs_ahead(const View& view, const FleetView& fleet, Point target) {
    // A fleet keeps to the course that it began, though from here a gate might be quicker.
    const bool direct =
        view.space.in_veil(fleet.position) == view.space.in_veil(target) &&
        dot(unit(in_squares(fleet.heading)), unit(in_squares(target) - in_squares(fleet.position))) > 0.9995F;
    if (direct || view.space.gates.empty()) return {{fleet.position, target}};
    const Course course(*view.rules, view.space, fleet.position, target);
    return {course.legs().begin(), course.legs().end()};
}

Route StarMap::route_between(StarId from, StarId to, float aside) const {
    const Course course(*view().rules, view().space, view().stars[from].position, view().stars[to].position);
    Route route;
    for (const Leg& leg : course.legs()) {
        const Stretch whole{camera.to_screen(leg.from), camera.to_screen(leg.to)};
        const Vec shift = sideways(whole.heading()) * aside;
        const Vec clear = whole.heading() * (radius() + 3);
        route.push_back({whole.from + clear + shift, whole.to - clear + shift});
    }
    return route;
}

void StarMap::note_route(const Route& route) {
    for (const Stretch& stretch : route) {
        note_line(stretch.from, stretch.to);
        for (const Gate& gate : view().space.gates) {
            const auto touches = [&](Vec end) { return length_of(end - camera.to_screen(gate.mouth)) < radius() + 6; };
            if (touches(stretch.from) || touches(stretch.to)) gates_used_.push_back(gate.star);
        }
    }
}

std::vector<Vec> StarMap::places_of(StarId star) const {
    const Gate* gate = view().space.gate_at(view().stars[star].position);
    if (gate == nullptr) return {place_of(star)};
    return {place_of(star), camera.to_screen(gate->mouth)};
}

}  // namespace brawl::client
