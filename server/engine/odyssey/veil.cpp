#include <algorithm>
#include <numbers>

#include "server/engine/odyssey/steps.hpp"
#include "shared/game/odyssey/veil_names.hpp"
#include "shared/game/rotation.hpp"

namespace brawl::engine {
namespace {

constexpr Length gap_between_planes = 5 * one_square;

/// Clockwise from due left, in whole numbers so that every machine sorts alike.
bool comes_before(Point a, Point b) {
    const auto below = [](Point place) { return place.y > 0 || (place.y == 0 && place.x > 0); };
    if (below(a) != below(b)) return below(b);
    return std::int64_t{a.x} * b.y > std::int64_t{a.y} * b.x;
}

}  // namespace

void add_veil(const Ruleset& rules, SectoredMap& chart) {
    Map& map = chart.map;
    const Point middle{map.outline.size.x / 2, map.outline.size.y / 2};
    std::vector<Point> gates;
    for (const MapStar& star : map.stars) {
        if (star.landmark == Landmark::gate) gates.push_back({star.position.x - middle.x, star.position.y - middle.y});
    }
    // A gate in the very middle has no direction.
    std::ranges::stable_sort(gates, comes_before, [](Point gate) { return gate == Point{} ? Point{1, 0} : gate; });
    const int count = static_cast<int>(gates.size());

    // From the centre: a ring of beacons, a well before each mouth, and the mouths, on the side that their gates are.
    const Length beacons_out = std::max(5500, 850 * count);
    const Length wells_out = beacons_out + 3500;
    const Length mouths_out = wells_out + 4500;
    Space& space = chart.space;
    space.veil_radius = mouths_out + 2500;
    space.veil_centre = {map.outline.size.x + gap_between_planes + space.veil_radius,
                         std::max(middle.y, space.veil_radius)};
    const Point first = gates.front() == Point{} ? Point{one_square, 0} : gates.front();
    const auto place = [&](Length out, int half_steps) {
        const double angle = std::numbers::pi * (half_steps > count ? half_steps - 2 * count : half_steps) / count;
        const Point offset = Rotation(angle)(along({}, first, out, distance({}, first)));
        return Point{space.veil_centre.x + offset.x, space.veil_centre.y + offset.y};
    };
    const Landmark light = rules.beacons.enabled ? Landmark::beacon : Landmark::none;
    const auto add_star = [&](std::string_view name, Point position, Landmark landmark) {
        map.stars.push_back({.name = std::string(name), .position = position, .landmark = landmark});
        chart.sectors.push_back(SeatId{max_seats});
    };
    for (int gate = 0; gate < count; ++gate) {
        space.gates.push_back({{middle.x + gates[gate].x, middle.y + gates[gate].y}, place(mouths_out, 2 * gate)});
        add_star(well_names[gate], place(wells_out, 2 * gate), Landmark::none);
        add_star(beacon_names[gate], place(beacons_out, 2 * gate + 1), light);
    }
    add_star(heart_name, space.veil_centre, light);
}

void chart_the_veil(GameState& game) {
    for (const StarId star : game.galaxy->veil_stars()) {
        for (Seat& seat : game.seats) seat.sightings[index(star)] = sighting_of(game, star);
    }
}

}  // namespace brawl::engine
