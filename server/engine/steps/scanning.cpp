#include "server/engine/frontier/steps.hpp"
#include "server/engine/odyssey/steps.hpp"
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
    add_watchers(game, watchers);
    for (std::size_t star = 0; star < watchers.size(); ++star) {
        if (watchers[star].empty()) continue;
        const Sighting sighting = sighting_of(game, static_cast<StarId>(star));
        for (unsigned seats = watchers[star].bits; seats != 0; seats &= seats - 1) {
            game.seats[std::countr_zero(seats)].sightings[star] = sighting;
        }
    }
}

void scan_fleets(GameState& game, const ScanRadii& radii) {
    struct Lookout {
        Point position;
        Length radius = 0;
        SeatSet owner;
    };
    // By star, so that the inner loop has no branch: which stars see a fleet is too irregular to predict.
    std::vector<Lookout> lookouts(game.bodies.size());
    for (const SeatId seat : seat_ids(game)) {
        for (const Holding& holding : game[seat].empire.holdings) {
            lookouts[index(holding.id)] = {game.galaxy->position(holding.id), radii[index(seat)], SeatSet::of(seat)};
        }
    }
    for (Fleet& fleet : game.fleets) {
        const Point place = position_of(game, fleet, game.turn);
        SeatSet watchers = SeatSet::of(fleet.owner);
        for (const StarId star : game.galaxy->stars_around(place)) {
            const Lookout& lookout = lookouts[index(star)];
            watchers.bits |= lookout.owner.bits * static_cast<int>(within(place, lookout.position, lookout.radius));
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
    hide_and_reveal_fleets(game);
}

}  // namespace brawl::engine
