#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/game/empire.hpp"
#include "shared/game/geometry.hpp"
#include "shared/game/report.hpp"
#include "shared/game/space.hpp"

namespace brawl {

/// What was at a star, and when.
struct Sighting {
    /// The view's own turn while the star is in scan. 0: never seen.
    Turn seen = 0;
    StarBody body;
    std::optional<SeatId> owner;
    bool garrisoned = false;
    int fortresses = 0;
    /// The ships that can move; at a neutral star, its guard.
    Ships ships;
    Ward ward;

    bool operator==(const Sighting&) const = default;
};

struct StarView : Sighting {
    StarId id{};
    Point position;
    std::string name;

    bool operator==(const StarView&) const = default;
};

struct FleetView {
    FleetId id{};
    SeatId owner{};
    Ships ships;
    Point position;
    /// A direction one square long.
    Point heading;
    /// Known for the seat's own fleets, its allies', and those bound for a star of either. Foresight shows others.
    std::optional<StarId> target;
    /// The turn in which it lands or fights; 0 while the target is unknown.
    Turn arrival = 0;
    /// The rest is known only for the fleets of the seat and its allies.
    std::optional<StarId> origin;
    bool rallying = false;
    int retreat_percent = 0;
    /// While it can be recalled: the turns that it has flown.
    int flown = 0;
    /// What its attack dice gain, if it is cloaked.
    std::optional<int> cloak;

    bool operator==(const FleetView&) const = default;
};

/// The figures of an empire that rivals do not see.
struct Strength {
    /// A turn's output from all its stars.
    Points production = 0;
    int ships = 0;

    bool operator==(const Strength&) const = default;
};

struct SeatView {
    /// 0 plays alone.
    int team = 0;
    int stars = 0;
    int level = 0;
    Research research{};
    bool out = false;
    /// For the seat itself and its allies, and for all in a full view.
    std::optional<Strength> strength;
    /// Its people and doctrines.
    Lore lore;
    int beacons = 0;
    /// By number, those that the viewer has seen. Its own are in its empire.
    std::vector<std::optional<Design>> designs;

    bool operator==(const SeatView&) const = default;
};

/// All that a seat knows while it plans a turn.
struct View {
    RulesetPtr rules;
    /// The turn being planned. The report is about the turn before.
    Turn turn = 0;
    /// Nothing in a spectator's view, which has no empire either.
    std::optional<SeatId> seat;
    Outline outline;
    int star_count = 0;
    Point sector_centre;
    /// The seat's first star, whoever has it now.
    StarId home{};
    std::vector<SeatView> seats;
    /// Every star ever seen, by rising id.
    StarTable<StarView> stars;
    /// The seat's own in launch order, then the others by id.
    std::vector<FleetView> fleets;
    Empire empire;
    TurnReport report;
    std::optional<Outcome> outcome;

    Market market;
    /// Those of the seat and its allies, and those it has found.
    std::vector<SentryView> sentries;
    std::vector<Pact> pacts;
    std::vector<Offer> offers;
    /// The most fleets and standing orders that one seat may have; 0 for no limit.
    int fleet_limit = 0;

    Space space;
    BeaconCount beacon_count;
    Concession concession;

    const SeatView& operator[](SeatId id) const { return seats[index(id)]; }
    bool is_live(const Sighting& star) const { return star.seen == turn; }
    bool operator==(const View&) const = default;
};

/// Null if the view has no such thing.
const FleetView* find_fleet(const View& view, std::optional<FleetId> id);
const SentryView* find_sentry(const View& view, std::optional<SentryId> id);
std::string star_name(const View& view, StarId star);

int stars_to_win(const View& view);

Abilities abilities_of(const View& view, SeatId seat);

/// Team mates count as allies, and so does a seat with itself.
PactLevel pact_between(const View& view, SeatId a, SeatId b);
/// Whether the view's seat may attack this owner. Neutral stars are fair game.
bool is_hostile(const View& view, std::optional<SeatId> owner);
/// Whether this owner shares scanning and range with the view's seat.
bool is_allied(const View& view, std::optional<SeatId> owner);

/// The places of the stars that give the seat range: its own and its allies'.
std::vector<Point> bases_of_range(const View& view);
/// Whether a place is within the seat's range of a star that it or an ally owns.
bool in_range(const View& view, Point place);

/// What this owner's `Ships` stand for, as far as the view's seat knows.
Roster roster_of(const View& view, std::optional<SeatId> owner);
/// How these ships of a seat's would fly, and how they would to this star.
Drive drive_of(const View& view, SeatId seat, const Ships& ships);
Drive drive_of(const View& view, SeatId seat, const Ships& ships, const StarView& target);
/// The turn in which a move of the view's seat arrives, with the spells of these orders.
Turn arrival_turn(const View& view, const Orders& orders, const Move& move);

/// These ships as `seat` would field them, with the relics that the view shows it to hold.
Force force_of(const View& view, SeatId seat, const Ships& ships);
/// A star's defence as last seen: ships, garrison and fortresses, and at the seat's own stars its minefields.
Force defence_of(const View& view, const StarView& star);

}  // namespace brawl
