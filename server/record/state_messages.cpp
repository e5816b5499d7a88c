#include "server/record/state_messages.hpp"

#include "shared/game/ruleset_file.hpp"
#include "shared/wire/game_parts.hpp"

namespace brawl::record {
namespace {

using wire::Bounds;
using wire::get;
using wire::put;
using wire::raw;
using wire::require;

constexpr std::string_view damaged = "The stored game is damaged";

void put_seat(const engine::GameState& game, const engine::Seat& seat, v1::TurnState::Seat* message) {
    message->set_team(seat.team);
    message->set_home(raw(seat.home));
    put(seat.sector_centre, message->mutable_sector_centre());
    message->set_level(seat.level);
    put(seat.research, message->mutable_research());
    message->set_out(seat.out);
    put(seat.empire, message->mutable_empire());
    for (std::uint32_t star = 0; star < seat.sightings.size(); ++star) {
        const Sighting& sighting = seat.sightings[star];
        if (sighting.seen == game.turn) {
            message->add_in_scan(star);
        } else if (sighting.seen != 0) {
            message->add_sighted(star);
            put(sighting, message->add_sightings());
        }
    }
    message->mutable_rewarded()->Add(seat.rewarded.begin(), seat.rewarded.end());
}

/// All but the stars in scan, which need every seat's empire.
engine::Seat get_seat(const v1::TurnState::Seat& message, const Bounds& bounds) {
    engine::Seat seat{.team = Bounds::number(message.team(), max_seats, "a team"),
                      .home = bounds.star(message.home()),
                      .sector_centre = get(message.sector_centre(), bounds),
                      .level = wire::get_level(message.level(), bounds),
                      .research = wire::get_research(message.research(), bounds),
                      .out = message.out(),
                      .empire = get(message.empire(), bounds),
                      .sightings = std::vector<Sighting>(bounds.stars)};
    require(message.sighted_size() == message.sightings_size(), "the number of sightings");
    for (int at = 0; at < message.sighted_size(); ++at) {
        seat.sightings[index(bounds.star(message.sighted(at)))] = get(message.sightings(at), bounds);
    }
    require(std::cmp_equal(message.rewarded_size(), bounds.stars), "the number of rewards");
    for (const std::uint32_t turn : message.rewarded()) seat.rewarded.push_back(Bounds::turn(turn));
    return seat;
}

void put_fleet(const engine::Fleet& fleet, v1::TurnState::Fleet* message) {
    message->set_id(raw<std::uint64_t>(fleet.id));
    message->set_owner(raw(fleet.owner));
    put(fleet.ships, message->mutable_ships());
    message->set_origin(raw(fleet.origin));
    message->set_target(raw(fleet.target));
    message->set_launch(fleet.launch);
    message->set_arrival(fleet.arrival);
    message->set_rallying(fleet.rallying);
    message->set_retreat_percent(fleet.retreat_percent);
    message->set_scanned_by(fleet.scanned_by.bits);
}

engine::Fleet get_fleet(const v1::TurnState::Fleet& message, Turn turn, const Bounds& bounds) {
    require(std::cmp_less_equal(message.launch(), turn) && std::cmp_greater_equal(message.arrival(), turn), "a flight");
    return {FleetId{message.id()},
            bounds.seat(message.owner()),
            bounds.ships(message.ships()),
            bounds.star(message.origin()),
            bounds.star(message.target()),
            Bounds::turn(message.launch()),
            Bounds::turn(message.arrival()),
            message.rallying(),
            Bounds::percent(message.retreat_percent()),
            {static_cast<std::uint16_t>(message.scanned_by())}};
}

void get_seats(const v1::TurnState& message, const Bounds& bounds, engine::GameState& game) {
    game.owners.resize(bounds.stars);
    for (const v1::TurnState::Seat& seat : message.seats()) game.seats.push_back(get_seat(seat, bounds));
    for (const SeatId seat : seat_ids(game)) {
        for (const Holding& holding : game[seat].empire.holdings) {
            require(!std::exchange(game.owners[index(holding.id)], seat), "a star with two owners");
        }
    }
    for (const SeatId seat : seat_ids(game)) {
        for (const std::uint32_t star : message.seats(static_cast<int>(seat)).in_scan()) {
            const StarId id = bounds.star(star);
            game[seat].sightings[index(id)] = sighting_of(game, id);
        }
        for (const Holding& holding : game[seat].empire.holdings) {
            require(game[seat].sightings[index(holding.id)].seen == game.turn, "a star that its owner does not see");
        }
    }
}

}  // namespace

void put_foundation(const engine::GameState& game, v1::Foundation& message) {
    message.set_ruleset(to_toml(*game.rules));
    put(game.galaxy->outline(), message.mutable_outline());
    for (const engine::Site& site : game.galaxy->sites()) {
        v1::Foundation::Site* item = message.add_sites();
        item->set_name(site.name);
        put(site.position, item->mutable_position());
    }
    message.set_dice_key_low(game.dice_key.low);
    message.set_dice_key_high(game.dice_key.high);
}

Result<Foundation> get_foundation(const v1::Foundation& message) {
    auto rules = parse_ruleset(message.ruleset(), "The stored ruleset");
    if (!rules) return std::unexpected(rules.error());
    return wire::decoding(damaged, [&] {
        const Bounds bounds;
        require(message.sites_size() >= min_seats && message.sites_size() <= max_stars, "the number of stars");
        const Outline outline = get(message.outline(), bounds);
        std::vector<engine::Site> sites;
        for (const v1::Foundation::Site& site : message.sites()) {
            sites.push_back({site.name(), get(site.position(), bounds)});
        }
        return Foundation{*rules,
                          std::make_shared<const engine::Galaxy>(**rules, outline, std::move(sites)),
                          {message.dice_key_low(), message.dice_key_high()}};
    });
}

void put_state(const engine::GameState& game, v1::TurnState& message) {
    message.set_turn(game.turn);
    put(game.bodies, message.mutable_bodies());
    for (const engine::Seat& seat : game.seats) put_seat(game, seat, message.add_seats());
    for (const engine::Fleet& fleet : game.fleets) put_fleet(fleet, message.add_fleets());
    put(game.report, message.mutable_report());
    if (game.outcome) put(*game.outcome, message.mutable_outcome());
    put(game.market, message.mutable_market());
    for (const engine::Sentry& sentry : game.sentries) {
        v1::TurnState::Sentry* item = message.add_sentries();
        put(sentry.view, item->mutable_view());
        item->set_found_by(sentry.found_by.bits);
    }
    put(game.pacts, message.mutable_pacts());
    put(game.offers, message.mutable_offers());
}

Result<engine::GameState> get_state(const v1::TurnState& message, const Foundation& foundation) {
    return wire::decoding(damaged, [&] {
        require(message.turn() >= 1, "the turn");
        require(message.seats_size() >= min_seats && message.seats_size() <= max_seats, "the number of seats");
        require(message.bodies_size() == std::ssize(foundation.galaxy->sites()), "the number of stars");
        const Bounds bounds{foundation.rules.get(), static_cast<std::uint32_t>(message.bodies_size()),
                            static_cast<std::uint32_t>(message.seats_size())};
        engine::GameState game{.rules = foundation.rules,
                               .galaxy = foundation.galaxy,
                               .dice_key = foundation.dice_key,
                               .turn = Bounds::turn(message.turn()),
                               .bodies = get(message.bodies(), bounds),
                               .report = get(message.report(), bounds),
                               .market = get(message.market(), bounds),
                               .pacts = get(message.pacts(), bounds),
                               .offers = get(message.offers(), bounds)};
        get_seats(message, bounds, game);
        for (const v1::TurnState::Fleet& fleet : message.fleets()) {
            game.fleets.push_back(get_fleet(fleet, game.turn, bounds));
        }
        for (const v1::TurnState::Sentry& sentry : message.sentries()) {
            game.sentries.push_back({get(sentry.view(), bounds), {static_cast<std::uint16_t>(sentry.found_by())}});
        }
        if (message.has_outcome()) game.outcome = get(message.outcome(), bounds);
        return game;
    });
}

}  // namespace brawl::record
