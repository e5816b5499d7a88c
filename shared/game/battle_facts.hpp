#pragma once

#include "shared/game/battle.hpp"

// What can be read from a battle's report.
namespace brawl {

/// False for a star that fell without a shot, and for a report that gives only the result.
inline bool was_fought(const Battle& battle) {
    return battle.mines.shots > 0 || battle.opening != Round{} || !battle.rounds.empty();
}

/// By fire, on both sides.
inline int ships_destroyed_in(const Battle& battle) {
    const auto in_round = [](const Round& round) {
        return round.attacker.destroyed.total() + round.defender.destroyed.total();
    };
    int ships = battle.mines.destroyed.total() + in_round(battle.opening);
    for (const Round& round : battle.rounds) ships += in_round(round);
    return ships;
}

}  // namespace brawl
