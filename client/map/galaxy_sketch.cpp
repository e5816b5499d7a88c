#include "client/map/galaxy_sketch.hpp"

namespace brawl::client {
namespace {

/// A home, and then spots that keep apart: of a few tries, each is the one furthest from the rest.
template <class SpotAt>
std::vector<Vec> spread_spots(Vec home, int count, int seed, SpotAt spot_at) {
    std::vector<Vec> spots{home};
    for (int number = 1; number < count; ++number) {
        Vec best;
        float most_room = -1;
        for (int attempt = 0; attempt < 5; ++attempt) {
            const Vec spot = spot_at(Vec{scatter(number, seed + attempt), scatter(seed + attempt, -number)});
            float room = FLT_MAX;
            for (const Vec other : spots) room = std::min(room, length_of(other - spot));
            if (room > most_room) best = spot;
            most_room = std::max(most_room, room);
        }
        spots.push_back(best);
    }
    return spots;
}

}  // namespace

GalaxySketch sketch_of(const View& view, const SkyLook& sky) {
    GalaxySketch sketch{.outline = view.outline, .space = view.space, .sky = sky};
    for (const StarView& star : view.stars) {
        sketch.stars.push_back({star.position, star.body.colour, star.owner});
        if (star.owner) sketch.territory.push_back({Patch::Kind::territory, star.position, 0, *star.owner});
    }
    return sketch;
}

GalaxySketch sketch_of(const Map& map) {
    GalaxySketch sketch{.outline = map.outline, .space = {.nebulae = map.nebulae}, .sky = sky_named(map.name)};
    std::vector<const MapStar*> homes;
    for (const MapStar& star : map.stars) {
        if (star.home) homes.push_back(&star);
    }
    for (const MapStar& star : map.stars) {
        sketch.stars.push_back({star.position, star.colour, star.home, star.home.has_value(), star.landmark});
        const auto nearest = std::ranges::min_element(
            homes, {}, [&](const MapStar* home) { return distance_squared(home->position, star.position); });
        if (nearest == homes.end()) continue;
        sketch.territory.push_back(
            {star.home ? Patch::Kind::territory : Patch::Kind::old_territory, star.position, 0, *(*nearest)->home});
    }
    return sketch;
}

Map example_map(const GalaxyRules& rules, Layout layout, int seats, int stars_per_seat) {
    const bool ring = layout == Layout::ring || seats != 4;
    const float wedge = full_circle / static_cast<float>(seats);
    const float side = rules.sector_side * std::sqrt(static_cast<float>(stars_per_seat) / rules.stars_per_seat);
    const float half = ring ? side / std::sqrt(wedge / 2) : side;
    Map map{.outline = {to_point(Vec{half, half} * 2), ring}};
    for (int seat = 0; seat < seats; ++seat) {
        const int seed = layout == Layout::quadrants && !ring ? 10 * seat : 0;
        // A spot lies in the first sector, and is measured from the middle in halves of the galaxy.
        const std::vector<Vec> spots =
            spread_spots(ring ? Vec{-0.72F, 0} : Vec{-0.75F, -0.75F}, stars_per_seat, seed, [&](Vec luck) {
                return ring ? at_angle(wedge * 0.86F * (luck.x - 0.5F)) * (-0.94F * std::sqrt(0.02F + 0.98F * luck.y))
                            : Vec{-0.1F, -0.1F} - luck * 0.84F;
            });
        for (int number = 0; number < stars_per_seat; ++number) {
            const Vec spot = spots[number];
            const Vec way = at_angle(wedge * seat);
            const Vec place = ring ? way * spot.x + sideways(way) * spot.y
                                   : Vec{seat == 1 || seat == 2 ? -spot.x : spot.x, seat >= 2 ? -spot.y : spot.y};
            MapStar& star = map.stars.emplace_back(MapStar{.position = to_point((place + Vec{1, 1}) * half),
                                                           .colour = static_cast<Colour>((number + 4) % 5)});
            if (number == 0) star.home = static_cast<SeatId>(seat);
        }
    }
    return map;
}

}  // namespace brawl::client
