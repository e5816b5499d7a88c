#pragma once

#include <optional>
#include <vector>

#include "shared/game/battle.hpp"

namespace brawl {

struct BattleReport {
    StarId star{};
    SeatId attacker{};
    /// Nothing for a neutral star.
    std::optional<SeatId> defender;
    Battle battle;

    bool operator==(const BattleReport&) const = default;
};

/// News other than battles. Each kind names the fields that it sets beside `seat`.
enum class EventKind : std::uint8_t {
    level_reached,      // public; amount: the level
    seat_out,           // public
    seat_resigned,      // public
    terraformed,        // star; amount: the new colour
    debt_paid,          //
    standing_dropped,   // star: where it was to start
    fleet_turned_back,  // star: the friend's star that it reached; amount: ships
    traded,             // amount: tons bought, or sold if negative
    defence_built,      // star, unless a sentry; amount: the kind
    sentry_lost,        // other: who destroyed it
    sentry_destroyed,   // other: whose it was
    star_upgraded,      // star; amount: its upgrades
    pact_made,          // public; other; amount: the level
    pact_notice,        // public; other; amount: the last turn that it holds
    pact_ended,         // public; other
    offer_declined,     // other: who declined
    gold_received,      // other: the giver; amount
    ore_received,       // other: the giver; amount: tons
    card_kept,          // amount: the card
    card_picked,        // amount: the card, which was kept because none was chosen in time
    find_taken,         // star; amount: the find
    ships_gained,       // star; amount: ships rebuilt or taken as prizes
    design_seen,        // other: whose it is; amount: its number
    storm_raised,       // star; other: its holder; amount: ships destroyed
    storm_suffered,     // star; other: who cast it; amount: ships destroyed
    beacons_held,       // public; amount: the turns that its side must still hold them
    beacons_lost,       // public
};

struct Event {
    EventKind kind = EventKind::level_reached;
    /// Whom it happened to. Only that seat hears of an event that is not public.
    SeatId seat{};
    std::optional<StarId> star;
    std::optional<SeatId> other;
    int amount = 0;

    bool operator==(const Event&) const = default;
};

/// What happened in the turn just resolved.
struct TurnReport {
    /// In the order fought.
    std::vector<BattleReport> battles;
    std::vector<Event> events;

    bool operator==(const TurnReport&) const = default;
};

/// Public, and empty while no offer stands.
struct Concession {
    /// The side to which the offers are made.
    SeatSet leaders;
    /// Those who have offered, and the leaders who have accepted.
    SeatSet agreed;

    bool operator==(const Concession&) const = default;
};

enum class Ending : std::uint8_t { conquest, last_standing, turn_limit, beacons, goal, concession };

struct Outcome {
    Ending ending = Ending::conquest;
    /// Several for a team or alliance; none for a draw.
    SeatSet winners;
    /// The last turn played.
    Turn turns = 0;

    bool operator==(const Outcome&) const = default;
};

}  // namespace brawl
