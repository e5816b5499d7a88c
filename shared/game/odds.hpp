#pragma once

#include "shared/game/battle.hpp"

namespace brawl {

struct Odds {
    /// The chance that the attacker takes the star.
    double win = 0;
    /// The chance that the attacker falls back.
    double retreat = 0;
    /// Averaged over all battles, any but a win counting 0. Divide by `win` for "ships left if won".
    double attacker_survivors = 0;
    /// Averaged over all battles, a lost star counting 0.
    double defender_survivors = 0;
    /// False for an estimate, which is within one percentage point.
    bool exact = true;
};

inline constexpr int max_exact_ships = 60;

/// Exact up to `max_exact_ships` a side; above that a seeded estimate. The same forces always give the same figures.
/// A large even battle takes longer than a frame can spare, so keep it off a thread that draws.
Odds battle_odds(const Ruleset& rules, const Force& attacker, const Force& defender);

/// Fights `battles` battles with the game's own dice.
Odds sampled_odds(const Ruleset& rules, const Force& attacker, const Force& defender, int battles, std::uint64_t seed);

}  // namespace brawl
