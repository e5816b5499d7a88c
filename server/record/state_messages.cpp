#include "server/record/state_messages.hpp"

#include "shared/game/ruleset_file.hpp"
#include "shared/wire/game_parts.hpp"
#include "shared/wire/odyssey_codec.hpp"

namespace brawl::record {
namespace {

using wire::Bounds;
using wire::get;
using wire::put;
using wire::require;

constexpr std::string_view damaged = "The stored game is damaged";

// Each `list_...` function below names every field of a type once, and both saves and loads: it saves when the value
// is const, and loads when the message is.

template <class Value>
auto stored_number(Value value) {
    if constexpr (std::is_enum_v<Value>) {
        return std::to_underlying(value);
    } else if constexpr (std::is_same_v<Value, SeatSet>) {
        return value.bits;
    } else {
        return value;
    }
}

/// One number. `check` turns what was stored into the value, or throws.
#define STORED_NUMBER(value, field, check)         \
    if constexpr (std::is_const_v<Message>) {      \
        (value) = check(message.field());          \
    } else {                                       \
        message.set_##field(stored_number(value)); \
    }

/// A message or a list, which `put` writes and `read` reads.
#define STORED_PART(value, field, read)          \
    if constexpr (std::is_const_v<Message>) {    \
        (value) = read(message.field(), bounds); \
    } else {                                     \
        put(value, message.mutable_##field());   \
    }

/// Whether an optional field is there to save or load.
#define STORED_IS_SET(value, field) (std::is_const_v<Message> ? message.has_##field() : (value).has_value())

template <class Optional>
auto& stored_value(Optional& value) {
    if constexpr (!std::is_const_v<Optional>) value.emplace();
    return *value;
}

int stored_team(std::uint32_t team) {
    return Bounds::number(team, max_seats, "a team");
}

SeatSet stored_seats(std::uint32_t bits) {
    return {static_cast<std::uint16_t>(bits)};
}

Ships stored_ships(const wire::Numbers& counts, const Bounds& bounds) {
    return bounds.ships(counts);
}

template <class Seat, class Message>
void list_seat(Seat& seat, Message& message, const Bounds& bounds) {
    [[maybe_unused]] const auto stored_level = [&](std::uint32_t level) { return wire::get_level(level, bounds); };
    STORED_NUMBER(seat.team, team, stored_team)
    STORED_NUMBER(seat.home, home, bounds.star)
    STORED_PART(seat.sector_centre, sector_centre, get)
    STORED_NUMBER(seat.level, level, stored_level)
    STORED_PART(seat.research, research, wire::get_research)
    STORED_NUMBER(seat.out, out, bool)
    STORED_PART(seat.empire, empire, get)
    STORED_NUMBER(seat.designs_seen, designs_seen, std::uint64_t)
}

template <class Fleet, class Message>
void list_fleet(Fleet& fleet, Message& message, [[maybe_unused]] const Bounds& bounds) {
    STORED_NUMBER(fleet.id, id, FleetId)
    STORED_NUMBER(fleet.owner, owner, bounds.seat)
    STORED_PART(fleet.ships, ships, stored_ships)
    STORED_NUMBER(fleet.origin, origin, bounds.star)
    STORED_NUMBER(fleet.target, target, bounds.star)
    STORED_NUMBER(fleet.launch, launch, Bounds::turn)
    STORED_NUMBER(fleet.arrival, arrival, Bounds::turn)
    STORED_NUMBER(fleet.rallying, rallying, bool)
    STORED_NUMBER(fleet.retreat_percent, retreat_percent, Bounds::percent)
    STORED_NUMBER(fleet.scanned_by, scanned_by, stored_seats)
    STORED_NUMBER(fleet.unannounced, unannounced, bool)
    if (STORED_IS_SET(fleet.cloak, cloak)) {
        STORED_NUMBER(stored_value(fleet.cloak), cloak, Bounds::percent)
    }
    if (STORED_IS_SET(fleet.turned_at, turned_at)) {
        STORED_PART(stored_value(fleet.turned_at), turned_at, get)
    }
}

template <class Sentry, class Message>
void list_sentry(Sentry& sentry, Message& message, [[maybe_unused]] const Bounds& bounds) {
    STORED_PART(sentry.view, view, get)
    STORED_NUMBER(sentry.found_by, found_by, stored_seats)
}

/// All but its seats, fleets, sentries, outcome and concession.
template <class State, class Message>
void list_state(State& game, Message& message, [[maybe_unused]] const Bounds& bounds) {
    STORED_NUMBER(game.turn, turn, Bounds::turn)
    STORED_PART(game.bodies, bodies, get)
    STORED_PART(game.report, report, get)
    STORED_PART(game.market, market, get)
    STORED_PART(game.pacts, pacts, get)
    STORED_PART(game.offers, offers, get)
    if (game.rules->beacons.enabled) {
        STORED_PART(game.beacon_count, beacon_count, get)
    }
    STORED_NUMBER(game.fleet_limit, fleet_limit, Bounds::count)
}

#undef STORED_IS_SET
#undef STORED_NUMBER
#undef STORED_PART

/// A star in scan is stored as its id alone, since the state says what is there.
void put_seat(const engine::GameState& game, const engine::Seat& seat, v1::TurnState::Seat& message) {
    list_seat(seat, message, {});
    for (std::uint32_t star = 0; star < seat.sightings.size(); ++star) {
        const Sighting& sighting = seat.sightings[star];
        if (sighting.seen == game.turn) {
            message.add_in_scan(star);
        } else if (sighting.seen != 0) {
            message.add_sighted(star);
            put(sighting, message.add_sightings());
        }
    }
    message.mutable_rewarded()->Add(seat.rewarded.begin(), seat.rewarded.end());
}

/// All but the stars in scan, which need every seat's empire.
engine::Seat get_seat(const v1::TurnState::Seat& message, const Bounds& bounds) {
    engine::Seat seat{.sightings = std::vector<Sighting>(bounds.stars)};
    list_seat(seat, message, bounds);
    require(message.sighted_size() == message.sightings_size(), "the number of sightings");
    for (int at = 0; at < message.sighted_size(); ++at) {
        seat.sightings[index(bounds.star(message.sighted(at)))] = get(message.sightings(at), bounds);
    }
    require(std::cmp_equal(message.rewarded_size(), bounds.stars), "the number of rewards");
    for (const std::uint32_t turn : message.rewarded()) seat.rewarded.push_back(Bounds::turn(turn));
    return seat;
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
    if (game.galaxy->space() != Space{}) put(game.galaxy->space(), message.mutable_space());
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
        return Foundation{
            *rules,
            std::make_shared<const engine::Galaxy>(**rules, outline, std::move(sites), get(message.space(), bounds)),
            {message.dice_key_low(), message.dice_key_high()}};
    });
}

void put_state(const engine::GameState& game, v1::TurnState& message) {
    list_state(game, message, {});
    for (const engine::Seat& seat : game.seats) put_seat(game, seat, *message.add_seats());
    for (const engine::Fleet& fleet : game.fleets) list_fleet(fleet, *message.add_fleets(), {});
    for (const engine::Sentry& sentry : game.sentries) list_sentry(sentry, *message.add_sentries(), {});
    if (game.outcome) put(*game.outcome, message.mutable_outcome());
    if (game.concession != Concession{}) put(game.concession, message.mutable_concession());
}

Result<engine::GameState> get_state(const v1::TurnState& message, const Foundation& foundation) {
    return wire::decoding(damaged, [&] {
        require(message.turn() >= 1, "the turn");
        require(message.seats_size() >= min_seats && message.seats_size() <= max_seats, "the number of seats");
        require(message.bodies_size() == std::ssize(foundation.galaxy->sites()), "the number of stars");
        const Bounds bounds{foundation.rules.get(), static_cast<std::uint32_t>(message.bodies_size()),
                            static_cast<std::uint32_t>(message.seats_size())};
        engine::GameState game{.rules = foundation.rules, .galaxy = foundation.galaxy, .dice_key = foundation.dice_key};
        list_state(game, message, bounds);
        get_seats(message, bounds, game);
        for (const v1::TurnState::Fleet& stored : message.fleets()) {
            engine::Fleet& fleet = game.fleets.emplace_back();
            list_fleet(fleet, stored, bounds);
            for (ShipTypeIndex type = roster_of(game, fleet.owner).size(); type < max_ship_types; ++type) {
                require(fleet.ships[type] == 0, "a ship type");
            }
            require(fleet.launch <= game.turn && fleet.arrival >= game.turn, "a flight");
        }
        for (const v1::TurnState::Sentry& stored : message.sentries()) {
            list_sentry(game.sentries.emplace_back(), stored, bounds);
        }
        if (message.has_outcome()) game.outcome = get(message.outcome(), bounds);
        game.concession = get(message.concession(), bounds);
        return game;
    });
}

}  // namespace brawl::record
