#pragma once

#include "shared/game/battle.hpp"

namespace brawl {

/// Gives a force the bonus of a relic. `to_hit` is its owner's chance without one, so a second of a kind adds nothing.
inline void add_relic(const RelicRules& rules, Relic relic, int to_hit, Force& force) {
    if (relic == Relic::attack) force.attack_chance = std::min(100, to_hit + rules.attack_bonus);
    if (relic == Relic::defence) force.defence_chance = std::min(100, to_hit + rules.defence_bonus);
    if (relic == Relic::extra_hit) force.extra_hits = rules.extra_hits;
}

}  // namespace brawl
