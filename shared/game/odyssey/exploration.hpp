#pragma once

#include "shared/game/battle.hpp"

// What holds a star that no seat does.
namespace brawl {

Ships ships_of(const Ruleset& rules, const PlainShips& plain);

/// A neutral star's guard, by `neutral_roster`. It is whole again for each battle.
Ships guard_of(const Ruleset& rules, const StarBody& body);
Force neutral_defence(const Ruleset& rules, const StarBody& body);

/// The stars of a game whose galaxy has this many, with those of the Veil.
inline int stars_in_game(const Ruleset& rules, int seats, int galaxy_stars) {
    return galaxy_stars + (rules.veil.enabled ? 2 * seats + 1 : 0);
}
/// The same for a galaxy that is drawn, which may have lairs too.
inline int stars_in_drawn_game(const Ruleset& rules, int seats, int stars_per_seat) {
    return stars_in_game(rules, seats,
                         seats * (stars_per_seat + (rules.shapes.enabled && rules.guardians.enabled ? 1 : 0)));
}

}  // namespace brawl
