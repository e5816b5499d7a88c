#include "server/engine/steps/steps.hpp"
#include "shared/game/odyssey/spells.hpp"

namespace brawl::engine {
namespace {

/// One seat's launches in one turn.
class Launcher {
public:
    Launcher(GameState& game, SeatId seat, std::span<const Cast> casts)
        : game_(game), seat_(seat), empire_(game[seat].empire), casts_(casts) {}

    void launch_standing_orders() {
        for (const StandingOrder& order : empire_.standing) {
            if (order.launch != game_.turn) continue;
            if (may_fly_to(order.move.to)) {
                empire_.holdings[order.move.from].defending -= order.move.ships;
                launch(order.move, false);
            } else {
                game_.report.events.push_back({EventKind::standing_dropped, seat_, order.move.from});
            }
        }
        std::erase_if(empire_.standing, [&](const StandingOrder& order) { return order.launch == game_.turn; });
    }

    void obey(Move move) {
        Holding& holding = empire_.holdings[move.from];
        holding.remove(move.ships);
        if (move.delay == 0) return launch(move, false);
        // Waiting ships join the defending stack, which no rally point draws away.
        holding.defending += move.ships;
        const Turn due = game_.turn + std::exchange(move.delay, 0);
        empire_.standing.push_back({StandingId{++empire_.standing_orders_given}, due, move});
    }

    void rally() {
        int room = room_to_rally();
        const int fewest = smallest_rallying_stack(room);
        for (Holding& holding : empire_.holdings) {
            const auto target = rally_target(empire_, holding);
            if (!target) continue;
            const Ships ships = rallying_ships(roster_of(game_, seat_), holding);
            if (ships.total() < fewest) continue;
            if (--room < 0) return;
            holding.idle -= ships;
            launch({holding.id, *target, ships}, true);
        }
    }

private:
    /// Rally points stop short of the seat's limit of fleets, which leaves room for a whole turn's moves.
    int room_to_rally() const {
        if (game_.fleet_limit == 0) return empire_.holdings.size();
        const auto fleets = std::ranges::count(game_.fleets, seat_, &Fleet::owner) + std::ssize(empire_.standing);
        return game_.fleet_limit - static_cast<int>(max_moves) - static_cast<int>(fleets);
    }

    /// When not all can leave the largest stacks do, so that no star waits for ever.
    int smallest_rallying_stack(int room) const {
        if (room <= 0 || room >= empire_.holdings.size()) return 1;
        std::vector<int> stacks;
        stacks.reserve(empire_.holdings.size());
        for (const Holding& holding : empire_.holdings) {
            stacks.push_back(rally_target(empire_, holding) ? rallying_ships(roster_of(game_, seat_), holding).total()
                                                            : 0);
        }
        std::ranges::sort(stacks, std::greater{});
        return std::max(1, stacks[room - 1]);
    }

    /// Reads the seat's sightings, not the truth, so that a dropped order gives nothing away.
    bool may_fly_to(StarId target) const {
        const Sighting& seen = game_[seat_].sightings[index(target)];
        if (seen.owner == seat_) return true;
        if (seen.owner && seen.seen == game_.turn && pact_between(game_, seat_, *seen.owner) != PactLevel::none) {
            return false;
        }
        const Length range = abilities_of(game_, seat_).range;
        const SeatSet allies = allies_of(game_, seat_);
        for (std::size_t star = 0; star < game_.owners.size(); ++star) {
            const auto owner = game_.owners[star];
            if (owner && allies.contains(*owner) &&
                reaches(game_.galaxy->space(), game_.galaxy->sites()[star].position, game_.galaxy->position(target),
                        range)) {
                return true;
            }
        }
        return false;
    }

    void launch(const Move& move, bool rallying) {
        add_fleet(game_,
                  {.owner = seat_,
                   .ships = move.ships,
                   .origin = move.from,
                   .target = move.to,
                   .launch = game_.turn,
                   .rallying = rallying,
                   .retreat_percent = move.retreat_percent},
                  ++launched_, casts_);
    }

    GameState& game_;
    SeatId seat_;
    Empire& empire_;
    std::span<const Cast> casts_;
    int launched_ = 0;
};

}  // namespace

void add_fleet(GameState& game, Fleet fleet, int ordinal, std::span<const Cast> casts) {
    // A counter would tell a rival how many fleets it had missed.
    fleet.id = FleetId{keyed_hash(game.dice_key, {index(DiceUse::fleet_id), static_cast<std::uint64_t>(game.turn),
                                                  index(fleet.owner), static_cast<std::uint64_t>(ordinal)})};
    const Ruleset& rules = *game.rules;
    const Abilities abilities = abilities_of(game, fleet.owner);
    const Drive drive{.speed = speed_of(roster_of(game, fleet.owner), fleet.ships, abilities.speed),
                      .drifts = abilities.drifts,
                      .homeward = game.owners[index(fleet.target)] == fleet.owner};
    const int turns = flight_turns(rules, game.galaxy->space(), casts, {.from = fleet.origin, .to = fleet.target},
                                   game.galaxy->position(fleet.origin), game.galaxy->position(fleet.target), drive);
    if (const Card* cloak = cast_on(rules, casts, Spell::cloak, fleet.origin)) fleet.cloak = cloak->amount;
    fleet.unannounced = fleet.cloak || rules.nebulae.enabled;
    fleet.arrival = fleet.launch + turns - 1;
    game.fleets.push_back(fleet);
}

void apply_settings(GameState& game, std::span<const Orders> orders) {
    for (const SeatId seat : seat_ids(game)) apply_settings(*game.rules, game[seat].empire, orders[index(seat)]);
}

void launch_fleets(GameState& game, std::span<const Orders> orders) {
    for (const SeatId seat : seat_ids(game)) {
        Launcher launcher(game, seat, orders[index(seat)].odyssey.casts);
        launcher.launch_standing_orders();
        for (const Move& move : orders[index(seat)].moves) launcher.obey(move);
        launcher.rally();
    }
}

}  // namespace brawl::engine
