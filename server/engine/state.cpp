#include "server/engine/state.hpp"

#include "shared/game/frontier/diplomacy.hpp"
#include "shared/game/production.hpp"

namespace brawl::engine {
namespace {

void lose_star(const Ruleset& rules, Empire& empire, StarId star) {
    empire.holdings.remove(star);
    if (empire.garrisons) empire.debt = std::max<Points>(0, empire.debt - rules.garrison_cost * one_point);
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
    return abilities_at(*game.rules, game[seat].level, game[seat].research);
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
    for (const Fleet& fleet : game.fleets) {
        if (fleet.owner == seat) ships += fleet.ships;
    }
    strength.ships = ships.total();
    return strength;
}

Point position_of(const GameState& game, const Fleet& fleet, Turn turn) {
    return along(game.galaxy->position(fleet.origin), game.galaxy->position(fleet.target), turn - fleet.launch,
                 fleet.arrival - fleet.launch + 1);
}

Sighting sighting_of(const GameState& game, StarId star) {
    const auto owner = game.owners[index(star)];
    if (!owner) return {.seen = game.turn, .body = game.bodies[index(star)], .ships = game.rules->neutral_ships};
    const Empire& empire = game[*owner].empire;
    const Holding& holding = empire.holdings[star];
    return {game.turn, game.bodies[index(star)], owner, empire.garrisons, holding.fortresses, holding.ships()};
}

void set_owner(GameState& game, StarId star, std::optional<SeatId> owner) {
    const Ruleset& rules = *game.rules;
    if (const auto loser = std::exchange(game.owners[index(star)], owner)) lose_star(rules, game[*loser].empire, star);
    StarBody& body = game.bodies[index(star)];
    body.upgrades = 0;
    if (!owner) return;
    Empire& empire = game[*owner].empire;
    empire.holdings.add({.id = star, .taken = game.turn, .split = {.attack = rules[body.first_colour].split}});
    if (empire.garrisons) empire.debt += rules.garrison_cost * one_point;
}

}  // namespace brawl::engine
