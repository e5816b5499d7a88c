#include "shared/game/odyssey/exploration.hpp"

namespace brawl {

Ships ships_of(const Ruleset& rules, const PlainShips& plain) {
    Ships ships;
    ships[type_to_build(rules, ShipClass::attack, 0)] = plain.attack;
    ships[type_to_build(rules, ShipClass::defence, 0)] = plain.defence;
    return ships;
}

Ships guard_of(const Ruleset& rules, const StarBody& body) {
    if (body.find == Find::guardian) {
        Ships creature;
        creature[rules.ships.size()] = 1;
        return creature;
    }
    if (body.landmark == Landmark::beacon) return ships_of(rules, rules.beacons.guard);
    if (body.job == Job::well) return ships_of(rules, rules.veil.guard);
    const Ships usual =
        rules.guards.enabled ? ships_of(rules, rules.guards.by_colour[index(body.first_colour)]) : rules.neutral_ships;
    return body.find == Find::none || body.find == Find::charts ? usual : usual + ships_of(rules, rules.finds.guard);
}

Force neutral_defence(const Ruleset& rules, const StarBody& body) {
    Force force = plain_force(guard_of(rules, body), rules.neutral_to_hit);
    if (body.find == Find::guardian) force.own = neutral_roster(rules).own();
    return force;
}

}  // namespace brawl
