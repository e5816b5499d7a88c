#include "shared/game/text.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/game_parts.hpp"
#include "shared/wire/odyssey_codec.hpp"

namespace brawl::wire {
namespace {

void put_seat(const SeatView& seat, v1::SeatView* message) {
    message->set_team(seat.team);
    message->set_stars(seat.stars);
    message->set_level(seat.level);
    put(seat.research, message->mutable_research());
    message->set_out(seat.out);
    if (seat.lore != Lore{}) put(seat.lore, message->mutable_lore());
    message->set_beacons(seat.beacons);
    for (std::size_t number = 0; number < seat.designs.size(); ++number) {
        if (seat.designs[number]) put(*seat.designs[number], number, message->add_designs());
    }
    if (!seat.strength) return;
    message->set_production(seat.strength->production);
    message->set_ships(seat.strength->ships);
}

SeatView get_seat(const v1::SeatView& message, const Bounds& bounds) {
    SeatView seat{.team = Bounds::number(message.team(), max_seats, "a team"),
                  .stars = Bounds::number(message.stars(), bounds.stars, "a count of stars"),
                  .level = get_level(message.level(), bounds),
                  .research = get_research(message.research(), bounds),
                  .out = message.out(),
                  .lore = get(message.lore(), bounds),
                  .beacons = Bounds::number(message.beacons(), max_seats + 1, "a count of beacons")};
    for (const v1::Design& design : message.designs()) {
        Design known = get(design, bounds);
        seat.designs.resize(std::max<std::size_t>(seat.designs.size(), design.number() + 1));
        seat.designs[design.number()] = std::move(known);
    }
    if (message.has_production()) {
        seat.strength = {Bounds::amount(message.production()), Bounds::count(message.ships())};
    }
    return seat;
}

void put_star(const StarView& star, v1::StarView* message) {
    message->set_id(raw(star.id));
    message->set_name(star.name);
    message->set_x(star.position.x);
    message->set_y(star.position.y);
    put(star, message->mutable_sighting());
}

StarView get_star(const v1::StarView& message, const Bounds& bounds) {
    return {get(message.sighting(), bounds), bounds.star(message.id()), Bounds::point(message.x(), message.y()),
            printable(message.name(), max_star_name)};
}

void put_fleet(const FleetView& fleet, v1::FleetView* message) {
    message->set_id(raw<std::uint64_t>(fleet.id));
    message->set_owner(raw(fleet.owner));
    put(fleet.ships, message->mutable_ships());
    message->set_x(fleet.position.x);
    message->set_y(fleet.position.y);
    message->set_heading_x(fleet.heading.x);
    message->set_heading_y(fleet.heading.y);
    if (fleet.target) message->set_target(raw(*fleet.target));
    message->set_arrival(fleet.arrival);
    if (fleet.origin) message->set_origin(raw(*fleet.origin));
    message->set_rallying(fleet.rallying);
    message->set_retreat_percent(fleet.retreat_percent);
    message->set_flown(fleet.flown);
    if (fleet.cloak) message->set_cloak(*fleet.cloak);
}

FleetView get_fleet(const v1::FleetView& message, const Bounds& bounds) {
    return {.id = FleetId{message.id()},
            .owner = bounds.seat(message.owner()),
            .ships = bounds.ships(message.ships()),
            .position = Bounds::point(message.x(), message.y()),
            .heading = Bounds::point(message.heading_x(), message.heading_y()),
            .target = bounds.star_if(message.has_target(), message.target()),
            .arrival = Bounds::turn(message.arrival()),
            .origin = bounds.star_if(message.has_origin(), message.origin()),
            .rallying = message.rallying(),
            .retreat_percent = Bounds::percent(message.retreat_percent()),
            .flown = Bounds::turn(message.flown()),
            .cloak = message.has_cloak() ? std::optional(Bounds::percent(message.cloak())) : std::nullopt};
}

}  // namespace

void require_known_stars(const View& view) {
    const auto known = [&](std::optional<StarId> star) {
        require(!star || view.stars.contains(*star), "a star that should be on the map");
    };
    require_own_stars(view.empire);
    if (view.seat) known(view.home);
    require(view.seat || view.empire.holdings.empty(), "a spectator's empire");
    for (const Holding& holding : view.empire.holdings) known(holding.id);
    for (const Vision& vision : view.empire.odyssey.visions) known(vision.star);
    for (const StandingOrder& order : view.empire.standing) known(order.move.to);
    for (const StarView& star : view.stars) {
        require(!view.seat || (star.owner == view.seat) == view.empire.holdings.contains(star.id), "a star's owner");
    }
    for (const FleetView& fleet : view.fleets) {
        require(fleet.owner != view.seat || (fleet.target && fleet.origin), "an own fleet's course");
        known(fleet.target);
        known(fleet.origin);
    }
    for (const BattleReport& report : view.report.battles) known(report.star);
    for (const Event& event : view.report.events) known(event.star);
}

void encode(const View& view, v1::View& message) {
    message.Clear();
    message.set_turn(view.turn);
    if (view.seat) message.set_seat(raw(*view.seat));
    put(view.outline, message.mutable_outline());
    message.set_star_count(view.star_count);
    put(view.sector_centre, message.mutable_sector_centre());
    message.set_home(raw(view.home));
    for (const SeatView& seat : view.seats) put_seat(seat, message.add_seats());
    for (const StarView& star : view.stars) put_star(star, message.add_stars());
    for (const FleetView& fleet : view.fleets) put_fleet(fleet, message.add_fleets());
    put(view.empire, message.mutable_empire());
    put(view.report, message.mutable_report());
    if (view.outcome) put(*view.outcome, message.mutable_outcome());
    if (view.rules->market.enabled) put(view.market, message.mutable_market());
    put(view.sentries, message.mutable_sentries());
    put(view.pacts, message.mutable_pacts());
    put(view.offers, message.mutable_offers());
    if (view.space != Space{}) put(view.space, message.mutable_space());
    if (view.beacon_count != BeaconCount{}) put(view.beacon_count, message.mutable_beacon_count());
    if (view.concession != Concession{}) put(view.concession, message.mutable_concession());
    message.set_fleet_limit(view.fleet_limit);
}

View get_view(const v1::View& message, RulesetPtr rules, int seats) {
    require(message.star_count() <= max_stars, "the number of stars");
    const Bounds bounds{rules.get(), message.star_count(), static_cast<std::uint32_t>(seats)};
    View view{.rules = std::move(rules),
              .turn = Bounds::turn(message.turn()),
              .seat = bounds.seat_if(message.has_seat(), message.seat()),
              .outline = get(message.outline(), bounds),
              .star_count = static_cast<int>(bounds.stars),
              .sector_centre = get(message.sector_centre(), bounds),
              .home = bounds.star(message.home()),
              .empire = get_empire(message.empire(), bounds),
              .report = get(message.report(), bounds),
              .market = get(message.market(), bounds),
              .sentries = get(message.sentries(), bounds),
              .pacts = get(message.pacts(), bounds),
              .offers = get(message.offers(), bounds),
              .fleet_limit = Bounds::count(message.fleet_limit())};
    for (const v1::SeatView& seat : message.seats()) view.seats.push_back(get_seat(seat, bounds));
    view.stars.reserve(std::min<std::size_t>(message.stars_size(), bounds.stars), bounds.stars);
    for (const v1::StarView& star : message.stars()) {
        require(!view.stars.contains(bounds.star(star.id())), "a star listed twice");
        view.stars.add(get_star(star, bounds));
    }
    view.fleets.reserve(message.fleets_size());
    for (const v1::FleetView& fleet : message.fleets()) view.fleets.push_back(get_fleet(fleet, bounds));
    if (message.has_outcome()) view.outcome = get(message.outcome(), bounds);
    view.space = get(message.space(), bounds);
    view.beacon_count = get(message.beacon_count(), bounds);
    view.concession = get(message.concession(), bounds);
    return view;
}

Result<View> decode(const v1::View& message, RulesetPtr rules) {
    return decoding("Bad view", [&] {
        require(message.seats_size() >= min_seats && message.seats_size() <= max_seats, "the number of seats");
        View view = get_view(message, std::move(rules), message.seats_size());
        require_known_stars(view);
        return view;
    });
}

}  // namespace brawl::wire
