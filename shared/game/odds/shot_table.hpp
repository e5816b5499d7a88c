#pragma once

#include <vector>

#include "shared/game/battle_line.hpp"

namespace brawl {

/// What one shot does to an endless line of one ship type.
struct ShotOdds {
    /// By the number of hits that get through.
    std::vector<double> chance;
    double mean = 0;
    double variance = 0;
};

ShotOdds shot_odds(int attack_dice, int attack_chance, int defence_dice, int defence_chance);

/// The odds of each kind of shot at one line, worked out when first needed.
class ShotTable {
public:
    ShotTable(const BattleLine& target, int attack_chance) : target_(target), attack_chance_(attack_chance) {}

    const BattleLine& target() const { return target_; }
    /// `group` is a place in the target's `groups`.
    const ShotOdds& at(int attack_dice, std::size_t group);

private:
    const BattleLine& target_;
    int attack_chance_;
    /// By group, then by attack dice.
    std::array<std::vector<ShotOdds>, max_ship_types> known_;
};

}  // namespace brawl
