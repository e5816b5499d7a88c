#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "server/engine/galaxy.hpp"
#include "shared/game/view.hpp"

namespace brawl::engine {

struct Fleet {
    FleetId id{};
    SeatId owner{};
    Ships ships;
    StarId origin{};
    StarId target{};
    /// The first turn in which it flies, and the turn in which it arrives.
    Turn launch = 0;
    Turn arrival = 0;
    bool rallying = false;
    int retreat_percent = 0;
    /// Whose own stars and sentries had it in scan at the end of the last turn.
    SeatSet scanned_by;
    /// It has been hidden since its launch, so its target has had no warning.
    bool unannounced = false;
    /// What its attack dice gain, if it is cloaked.
    std::optional<int> cloak;
    /// Where it was recalled, and flies from in place of its origin.
    std::optional<Point> turned_at;

    bool operator==(const Fleet&) const = default;
};

struct Sentry {
    SentryView view;
    SeatSet found_by;

    bool operator==(const Sentry&) const = default;
};

struct Seat {
    /// 0 plays alone.
    int team = 0;
    StarId home{};
    Point sector_centre;
    int level = 0;
    Research research{};
    bool out = false;
    Empire empire;
    /// By star id.
    std::vector<Sighting> sightings;
    /// By star id: the last turn that the star gave this seat experience, or 0.
    std::vector<Turn> rewarded;

    /// One bit for each design of each rival.
    std::uint64_t designs_seen = 0;

    static std::uint64_t design_bit(SeatId owner, std::size_t number) {
        return std::uint64_t{1} << (index(owner) * max_own_types + number);
    }
    bool has_seen(SeatId owner, std::size_t number) const { return (designs_seen & design_bit(owner, number)) != 0; }

    bool operator==(const Seat&) const = default;
};

/// The truth. It never leaves the server while the game runs; `view_for` makes what does.
struct GameState {
    RulesetPtr rules;
    std::shared_ptr<const Galaxy> galaxy;
    Key dice_key;
    /// The turn being planned.
    Turn turn = 1;
    /// Both by star id. `owners` mirrors the seats' holdings; `set_owner` keeps the two in step.
    std::vector<StarBody> bodies;
    std::vector<std::optional<SeatId>> owners;
    std::vector<Seat> seats;
    std::vector<Fleet> fleets;
    /// Of the turn before.
    TurnReport report;
    std::optional<Outcome> outcome;

    Market market;
    std::vector<Sentry> sentries;
    std::vector<Pact> pacts;
    std::vector<Offer> offers;
    /// As in a view. 0 in the turns that release 0.1.0 played, which had none of the limits in `size.hpp`.
    int fleet_limit = 0;

    BeaconCount beacon_count;
    Concession concession;

    Seat& operator[](SeatId seat) { return seats[index(seat)]; }
    const Seat& operator[](SeatId seat) const { return seats[index(seat)]; }
    int star_count() const { return static_cast<int>(bodies.size()); }
    int seat_count() const { return static_cast<int>(seats.size()); }
    /// Equal states share one ruleset and one galaxy.
    bool operator==(const GameState&) const = default;
};

/// Every seat of a game, in order.
inline std::span<const SeatId> seat_ids(const GameState& game) {
    return first_seats(game.seats.size());
}

/// Each use of the dice key has its own stream.
enum class DiceUse : std::uint64_t { battle, fleet_id, sentry_id, cards };

Abilities abilities_of(const GameState& game, SeatId seat);
/// Team mates count as allies, and so does a seat with itself.
PactLevel pact_between(const GameState& game, SeatId a, SeatId b);
/// The seat, its team mates and its ally.
SeatSet allies_of(const GameState& game, SeatId seat);
Strength strength_of(const GameState& game, SeatId seat);
/// What this owner's `Ships` stand for.
Roster roster_of(const GameState& game, std::optional<SeatId> owner);
/// The ships that are whole again for each battle at a star of this holder's.
Ships garrison_at(const GameState& game, std::optional<SeatId> holder, StarId star);
Course course_of(const GameState& game, const Fleet& fleet);

enum class FleetSight : std::uint8_t { none, seen, with_target, whole };
/// How much of a fleet these seats, who share their eyes, know.
FleetSight sight_of(const GameState& game, const Fleet& fleet, SeatSet friends);

/// Where a fleet is while `turn` is planned.
Point position_of(const GameState& game, const Fleet& fleet, Turn turn);
/// What a scan of this star shows now.
Sighting sighting_of(const GameState& game, StarId star);

/// Moves a star to a new owner or to none, with what follows for stocks, rally points, standing orders and debt.
void set_owner(GameState& game, StarId star, std::optional<SeatId> owner);

/// Changes with any change of the state, and is the same on every machine.
std::uint64_t hash_of(const GameState& game);

}  // namespace brawl::engine
