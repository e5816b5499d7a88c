#pragma once

#include "shared/game/battle_line.hpp"
#include "shared/game/odds.hpp"

namespace brawl {

/// Follows the chance of every pair of losses from round to round.
Odds exact_odds(const Matchup& sides);
/// Samples battles until the chance to win is known to within a point.
Odds estimated_odds(const Matchup& sides);

/// Counts one way that a battle ends, with its chance.
void add_ending(Odds& odds, BattleResult result, int attackers_left, int defenders_left, double chance);
/// Turns sums over `battles` battles into means.
Odds averaged(Odds sums, int battles);

}  // namespace brawl
