#include "server/engine/frontier/steps.hpp"
#include "server/engine/steps/steps.hpp"

namespace brawl::engine {
namespace {

using ScanRadii = std::array<Length, max_seats>;

void scan_stars(GameState& game, const ScanRadii& radii) {
    std::vector<SeatSet> watchers(game.bodies.size());
    for (const SeatId seat : seat_ids(game)) {
        const SeatSet allies = allies_of(game, seat);
        for (const Holding& holding : game[seat].empire.holdings) {
            for (const Galaxy::Neighbour& neighbour : game.galaxy->neighbours(holding.id)) {
                if (neighbour.distance > radii[index(seat)]) break;
                watchers[index(neighbour.star)].add(allies);
            }
        }
    }
    for (const Sentry& sentry : game.sentries) {
        const SeatSet allies = allies_of(game, sentry.view.owner);
        for (std::size_t star = 0; star < watchers.size(); ++star) {
            if (sentry_scans(game, sentry, game.galaxy->sites()[star].position)) watchers[star].add(allies);
        }
    }
    for (std::size_t star = 0; star < watchers.size(); ++star) {
        if (watchers[star].empty()) continue;
        const Sighting sighting = sighting_of(game, static_cast<StarId>(star));
        for (const SeatId seat : seat_ids(game)) {
            if (watchers[star].contains(seat)) game[seat].sightings[star] = sighting;
        }
    }
}

void scan_fleets(GameState& game, const ScanRadii& radii) {
    for (Fleet& fleet : game.fleets) {
        const Point place = position_of(game, fleet, game.turn);
        SeatSet watchers;
        watchers.add(fleet.owner);
        for (const StarId star : game.galaxy->stars_around(place)) {
            const auto owner = game.owners[index(star)];
            if (!owner || watchers.contains(*owner)) continue;
            if (within(place, game.galaxy->position(star), radii[index(*owner)])) watchers.add(*owner);
        }
        for (const Sentry& sentry : game.sentries) {
            if (sentry_scans(game, sentry, place)) watchers.add(sentry.view.owner);
        }
        fleet.scanned_by = watchers;
    }
}

}  // namespace

void record_sighting(GameState& game, SeatId seat, StarId star) {
    const Sighting sighting = sighting_of(game, star);
    for (const SeatId other : seat_ids(game)) {
        if (pact_between(game, seat, other) == PactLevel::alliance) game[other].sightings[index(star)] = sighting;
    }
}

void record_sightings(GameState& game) {
    ScanRadii radii{};
    for (const SeatId seat : seat_ids(game)) radii[index(seat)] = abilities_of(game, seat).scan;
    scan_stars(game, radii);
    scan_fleets(game, radii);
}

}  // namespace brawl::engine
