#include "server/engine/state.hpp"

#include "shared/game/frontier/diplomacy.hpp"
#include "shared/game/odyssey/designs.hpp"
#include "shared/game/odyssey/exploration.hpp"
#include "shared/game/odyssey/perks.hpp"
#include "shared/game/production.hpp"

namespace brawl::engine {
namespace {

void lose_star(const Ruleset& rules, Empire& empire, StarId star) {
    const bool garrisoned = empire.garrisons && !empire.holdings[star].in_veil;
    empire.holdings.remove(star);
    if (garrisoned) empire.debt = std::max<Points>(0, empire.debt - rules.garrison_cost * one_point);
    if (empire.rally == star) empire.rally.reset();
    for (Holding& holding : empire.holdings) {
        if (holding.rally.mode == Rally::Mode::own && holding.rally.target == star) {
            holding.rally = {.keep = holding.rally.keep};
        }
    }
    std::erase_if(empire.standing, [&](const StandingOrder& order) { return order.move.from == star; });
    std::erase_if(empire.constructions, [&](const Construction& work) {
        return work.build.kind != Defence::sentry && work.build.star == star;
    });
    std::erase(empire.terraform_queue, star);
}

}  // namespace

Abilities abilities_of(const GameState& game, SeatId seat) {
    return abilities_at(*game.rules, game[seat].level, game[seat].research, game[seat].empire.odyssey.lore);
}

PactLevel pact_between(const GameState& game, SeatId a, SeatId b) {
    return standing_between(game, a, b);
}

SeatSet allies_of(const GameState& game, SeatId seat) {
    SeatSet allies;
    for (const SeatId other : seat_ids(game)) {
        if (standing_between(game, seat, other) == PactLevel::alliance) allies.add(other);
    }
    return allies;
}

Strength strength_of(const GameState& game, SeatId seat) {
    const auto& holdings = game[seat].empire.holdings;
    Strength strength;
    Ships ships;
    for (const Holding& holding : holdings) {
        strength.production += output_of(*game.rules, game.bodies[index(holding.id)], holdings.size());
        ships += holding.ships();
    }
    if (const OdysseyEmpire& odyssey = game[seat].empire.odyssey; odyssey.lore != Lore{}) {
        strength.production =
            strength.production * output_percent(Perks(*game.rules, odyssey.lore), odyssey.stars_behind) / 100;
    }
    for (const Fleet& fleet : game.fleets) {
        if (fleet.owner == seat) ships += fleet.ships;
    }
    strength.ships = ships.total();
    return strength;
}

Roster roster_of(const GameState& game, std::optional<SeatId> owner) {
    return owner ? roster_of(*game.rules, game[*owner].empire) : neutral_roster(*game.rules);
}

Ships garrison_at(const GameState& game, std::optional<SeatId> holder, StarId star) {
    const bool has_one = holder && game[*holder].empire.garrisons && game.bodies[index(star)].job != Job::well;
    return has_one ? game.rules->garrison_ships : Ships{};
}

Course course_of(const GameState& game, const Fleet& fleet) {
    const Galaxy& galaxy = *game.galaxy;
    return {*game.rules, galaxy.space(), fleet.turned_at.value_or(galaxy.position(fleet.origin)),
            galaxy.position(fleet.target)};
}

FleetSight sight_of(const GameState& game, const Fleet& fleet, SeatSet friends) {
    if (friends.contains(fleet.owner)) return FleetSight::whole;
    const auto holder = game.owners[index(fleet.target)];
    const bool inbound = holder && friends.contains(*holder);
    const bool scanned = fleet.scanned_by.meets(friends);
    if (inbound && (scanned || !fleet.unannounced)) return FleetSight::with_target;
    return scanned ? FleetSight::seen : FleetSight::none;
}

Point position_of(const GameState& game, const Fleet& fleet, Turn turn) {
    const int done = turn - fleet.launch;
    const int total = fleet.arrival - fleet.launch + 1;
    const Galaxy& galaxy = *game.galaxy;
    // This runs for every fleet in every view, and only a way through the Veil is not straight.
    if (galaxy.space().gates.empty()) {
        return along(fleet.turned_at.value_or(galaxy.position(fleet.origin)), galaxy.position(fleet.target), done,
                     total);
    }
    return course_of(game, fleet).after(done, total).place;
}

Sighting sighting_of(const GameState& game, StarId star) {
    const auto owner = game.owners[index(star)];
    if (!owner)
        return {.seen = game.turn,
                .body = game.bodies[index(star)],
                .ships = guard_of(*game.rules, game.bodies[index(star)])};
    const Empire& empire = game[*owner].empire;
    const Holding& holding = empire.holdings[star];
    return {game.turn,          game.bodies[index(star)], owner,       empire.garrisons && !holding.in_veil,
            holding.fortresses, holding.ships(),          holding.ward};
}

void set_owner(GameState& game, StarId star, std::optional<SeatId> owner) {
    const Ruleset& rules = *game.rules;
    if (const auto loser = std::exchange(game.owners[index(star)], owner)) lose_star(rules, game[*loser].empire, star);
    StarBody& body = game.bodies[index(star)];
    body.upgrades = 0;
    if (!owner) return;
    Empire& empire = game[*owner].empire;
    empire.holdings.add({.id = star,
                         .taken = game.turn,
                         .split = {.attack = rules[body.first_colour].split},
                         .in_veil = body.job == Job::well});
    if (empire.garrisons && body.job != Job::well) empire.debt += rules.garrison_cost * one_point;
}

}  // namespace brawl::engine
