#include "shared/wire/replay_format/guessing.hpp"

namespace brawl::wire::guessing {
namespace {

Point next_place(const View& view, const FleetView& fleet, Point last_place) {
    return along(last_place, star_in(view, fleet.target).position, 1, std::max(1, fleet.arrival - view.turn + 2));
}

/// A new fleet's place and heading are written as their difference from those of one that has just left.
FleetView shifted(FleetView fleet, const View& view, int sign) {
    const Point from = star_in(view, fleet.origin).position;
    const Point to = star_in(view, fleet.target).position;
    const auto shift = [&](Point point, Point by) {
        return Bounds::point(point.x + sign * by.x, point.y + sign * by.y);
    };
    fleet.position = shift(fleet.position, next_place(view, fleet, from));
    fleet.heading =
        shift(fleet.heading, along({}, {to.x - from.x, to.y - from.y}, one_square, std::max(1, distance(from, to))));
    return fleet;
}

bool flies_on(FleetView old, const FleetView* now, Turn turn) {
    if (now == nullptr || old.arrival < turn) return false;
    old.position = now->position;
    return old == *now;
}

void add_ships(std::array<std::int64_t, max_ship_types>& sums, const Ships& ships) {
    for (ShipTypeIndex type = 0; type < max_ship_types; ++type) sums[type] += ships[type];
}

void rebuild_fleets(const Rebuilding& work, std::vector<Traffic>& traffic) {
    View& view = work.view;
    for (FleetView& fleet : view.fleets) {
        fleet = shifted(fleet, view, 1);
        add_ships(traffic[index(*fleet.origin)].left, fleet.ships);
    }
    Corrections kept(work, work.change.mutable_fleets_kept());
    Corrections places(work, work.change.mutable_fleet_places());
    for (FleetView fleet : work.before.fleets) {
        if (fleet.arrival < view.turn) {
            const StarView& target = star_in(view, fleet.target);
            if (target.owner == fleet.owner) add_ships(traffic[index(target.id)].came, fleet.ships);
            continue;
        }
        const auto is_kept = [&](const View& truth) { return flies_on(fleet, find_fleet(truth, fleet.id), view.turn); };
        if (kept.mend(1, [&](const View& truth) { return is_kept(truth) ? 1 : 0; }) == 0) continue;
        Point place = next_place(view, fleet, fleet.position);
        for (const auto axis : {&Point::x, &Point::y}) {
            const auto true_place = [&](const View& truth) { return find_fleet(truth, fleet.id)->position.*axis; };
            place.*axis = static_cast<Length>(places.mend(place.*axis, true_place));
        }
        fleet.position = Bounds::point(place.x, place.y);
        view.fleets.push_back(fleet);
    }
    std::ranges::sort(view.fleets, {}, &FleetView::id);
}

}  // namespace

View unfogged_rest(const View& before, const View& view) {
    View rest = view;
    rest.stars = {};
    for (const StarView& star : view.stars) {
        const StarView* old = before.stars.find(star.id);
        Sighting guess = old != nullptr ? Sighting(*old) : Sighting{};
        guess.seen = view.turn;
        guess.ships = star.ships;
        if (old == nullptr || guess != star) rest.stars.add(unnamed(star, old));
    }
    rest.fleets.clear();
    for (const FleetView& fleet : view.fleets) {
        const FleetView* old = find_fleet(before, fleet.id);
        if (old == nullptr || !flies_on(*old, &fleet, view.turn)) rest.fleets.push_back(shifted(fleet, view, -1));
    }
    return rest;
}

void rebuild_unfogged(const Rebuilding& work, std::vector<Traffic>& traffic) {
    View& view = work.view;
    const StarTable<StarView> given = std::exchange(view.stars, {});
    view.stars.reserve(view.star_count, view.star_count);
    for (int number = 0; number < view.star_count; ++number) {
        const auto id = static_cast<StarId>(number);
        if (given.contains(id)) {
            view.stars.add(named(given[id], work.before.stars.find(id)));
        } else {
            view.stars.add(star_in(work.before, id)).seen = view.turn;
        }
    }
    rebuild_fleets(work, traffic);
    Corrections ships(work, work.change.mutable_star_ships());
    for (ShipTypeIndex type = 0; type < most_ship_types(*view.rules); ++type) {
        for (StarView& star : view.stars) {
            if (given.contains(star.id)) continue;
            const Traffic& here = traffic[index(star.id)];
            const std::int64_t guess = std::max<std::int64_t>(0, star.ships[type] - here.left[type]) + here.came[type];
            star.ships[type] = Bounds::count(
                ships.mend(guess, [&](const View& truth) { return star_in(truth, star.id).ships[type]; }));
        }
    }
}

}  // namespace brawl::wire::guessing
