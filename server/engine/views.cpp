#include "server/engine/views.hpp"

#include <algorithm>

#include "server/engine/odyssey/steps.hpp"
#include "shared/game/odyssey/perks.hpp"

namespace brawl::engine {
namespace {

bool is_public(EventKind kind) {
    return kind == EventKind::level_reached || kind == EventKind::seat_out || kind == EventKind::seat_resigned ||
           kind == EventKind::pact_made || kind == EventKind::pact_notice || kind == EventKind::pact_ended ||
           kind == EventKind::beacons_held || kind == EventKind::beacons_lost;
}

void place_fleet(const GameState& game, const Fleet& fleet, FleetView& seen) {
    const Course course = course_of(game, fleet);
    const auto [place, leg] = course.after(game.turn - fleet.launch, fleet.arrival - fleet.launch + 1);
    const Length length = game.galaxy->space().in_veil(place) ? distance(leg->from, leg->to) : leg->length;
    seen.position = place;
    seen.heading = along({}, {leg->to.x - leg->from.x, leg->to.y - leg->from.y}, one_square, std::max(1, length));
}

bool foresees(const View& view, const GameState& game, const Fleet& fleet) {
    return view.seat && game[*view.seat].sightings[index(fleet.target)].seen != 0 && has_foresight(game, *view.seat);
}

std::vector<std::optional<Design>> designs_known(const GameState& game, std::optional<SeatId> viewer, SeatId owner,
                                                 bool is_friend) {
    std::vector<std::optional<Design>> known;
    const std::vector<Design>& designs = game[owner].empire.odyssey.designs;
    for (std::size_t number = 0; viewer != owner && number < designs.size(); ++number) {
        if (viewer ? !game[*viewer].has_seen(owner, number) : !is_friend) continue;
        known.resize(number + 1);
        known[number] = designs[number];
    }
    return known;
}

/// `friends` are the seats whose eyes the viewer has.
void add_fleet_if_known(View& view, const GameState& game, const Fleet& fleet, SeatSet friends) {
    const FleetSight sight = sight_of(game, fleet, friends);
    if (sight == FleetSight::none) return;
    FleetView& seen = view.fleets.emplace_back(fleet.id, fleet.owner, fleet.ships);
    place_fleet(game, fleet, seen);
    if (sight >= FleetSight::with_target || foresees(view, game, fleet)) {
        seen.target = fleet.target;
        seen.arrival = fleet.arrival;
        seen.cloak = fleet.cloak;
    }
    if (sight == FleetSight::whole) {
        seen.origin = fleet.origin;
        seen.rallying = fleet.rallying;
        seen.retreat_percent = fleet.retreat_percent;
    }
    const Lore& lore = game[fleet.owner].empire.odyssey.lore;
    if (sight == FleetSight::whole && !fleet.turned_at && lore != Lore{} &&
        Perks(*game.rules, lore)[Effect::recall] > 0) {
        seen.flown = game.turn - fleet.launch;
    }
}

void add_fleets(View& view, const GameState& game, SeatSet friends) {
    view.fleets.reserve(game.fleets.size());
    for (const Fleet& fleet : game.fleets) {
        if (fleet.owner == view.seat) add_fleet_if_known(view, game, fleet, friends);
    }
    const auto own = std::ssize(view.fleets);
    for (const Fleet& fleet : game.fleets) {
        if (fleet.owner != view.seat) add_fleet_if_known(view, game, fleet, friends);
    }
    // Launch order would tell how long a rival's fleet has flown.
    std::ranges::sort(view.fleets.begin() + own, view.fleets.end(), {}, &FleetView::id);
}

void add_star(View& view, const GameState& game, std::size_t star, const Sighting& sighting) {
    const Site& site = game.galaxy->sites()[star];
    view.stars.emplace(sighting, static_cast<StarId>(star), site.position, site.name);
}

/// All but the stars and the empire. `confidants` are the seats whose battles, news and offers it holds.
View view_through(const GameState& game, std::optional<SeatId> seat, SeatSet friends, SeatSet confidants) {
    View view{.rules = game.rules,
              .turn = game.turn,
              .seat = seat,
              .outline = game.galaxy->outline(),
              .star_count = game.star_count(),
              .outcome = game.outcome,
              .market = game.market,
              .pacts = game.pacts,
              .fleet_limit = game.fleet_limit};
    view.space = game.galaxy->space();
    view.beacon_count = game.beacon_count;
    view.concession = game.concession;
    view.seats.reserve(game.seats.size());
    for (const SeatId id : seat_ids(game)) {
        const Seat& other = game[id];
        view.seats.push_back({other.team, other.empire.holdings.size(), other.level, other.research, other.out});
        if (friends.contains(id)) view.seats.back().strength = strength_of(game, id);
        view.seats.back().lore = public_part(*game.rules, other.empire.odyssey.lore);
        view.seats.back().beacons = beacons_of(game, id);
        view.seats.back().designs = designs_known(game, seat, id, friends.contains(id));
    }
    add_fleets(view, game, friends);

    for (const BattleReport& report : game.report.battles) {
        const bool attacked = confidants.contains(report.attacker);
        if (!attacked && !(report.defender && confidants.contains(*report.defender))) continue;
        view.report.battles.push_back(report);
    }
    for (const Event& event : game.report.events) {
        if (is_public(event.kind) || confidants.contains(event.seat)) view.report.events.push_back(event);
    }
    for (const Sentry& sentry : game.sentries) {
        if (friends.contains(sentry.view.owner) || sentry.found_by.meets(friends)) view.sentries.push_back(sentry.view);
    }
    for (const Offer& offer : game.offers) {
        if (confidants.contains(offer.from) || confidants.contains(offer.to)) view.offers.push_back(offer);
    }
    return view;
}

}  // namespace

View view_for(const GameState& game, SeatId seat) {
    View view = view_through(game, seat, allies_of(game, seat), SeatSet::of(seat));
    const Seat& own = game[seat];
    view.sector_centre = own.sector_centre;
    view.home = own.home;
    view.empire = own.empire;
    const auto known = std::ranges::count_if(own.sightings, [](const Sighting& star) { return star.seen != 0; });
    view.stars.reserve(known, own.sightings.size());
    for (std::size_t star = 0; star < own.sightings.size(); ++star) {
        if (own.sightings[star].seen != 0) add_star(view, game, star, own.sightings[star]);
    }
    return view;
}

View public_view(const GameState& game) {
    return view_through(game, std::nullopt, {}, {});
}

View full_view(const GameState& game) {
    SeatSet everyone;
    for (const SeatId seat : seat_ids(game)) everyone.add(seat);
    View view = view_through(game, std::nullopt, everyone, everyone);
    view.stars.reserve(game.bodies.size(), game.bodies.size());
    for (std::size_t star = 0; star < game.bodies.size(); ++star) {
        add_star(view, game, star, sighting_of(game, static_cast<StarId>(star)));
    }
    return view;
}

}  // namespace brawl::engine
