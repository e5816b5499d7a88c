#pragma once

#include "shared/game/battle.hpp"

// What holds a star that no seat does.
namespace brawl {

Ships ships_of(const Ruleset& rules, const PlainShips& plain);

/// A neutral star's guard, by `neutral_roster`. It is whole again for each battle.
Ships guard_of(const Ruleset& rules, const StarBody& body);
Force neutral_defence(const Ruleset& rules, const StarBody& body);

}  // namespace brawl
