#include "shared/game/odds/shot_table.hpp"

namespace brawl {
namespace {

/// The chance of each number of successes.
std::vector<double> binomial(int dice, int percent) {
    const double success = percent / 100.0;
    std::vector<double> chance(dice + 1);
    chance[0] = 1;
    for (int rolled = 1; rolled <= dice; ++rolled) {
        for (int count = rolled; count > 0; --count) {
            chance[count] = chance[count] * (1 - success) + chance[count - 1] * success;
        }
        chance[0] *= 1 - success;
    }
    return chance;
}

}  // namespace

ShotOdds shot_odds(int attack_dice, int attack_chance, int defence_dice, int defence_chance) {
    const std::vector<double> blocks = binomial(defence_dice, defence_chance);
    // By the hits that are left for the next ship.
    std::vector<double> hits = binomial(attack_dice, attack_chance);
    ShotOdds odds{.chance = std::vector<double>(attack_dice + 1)};
    for (int through = 0; through <= attack_dice; ++through) {
        std::vector<double> next(hits.size());
        for (int left = 0; left <= attack_dice; ++left) {
            for (int blocked = 0; blocked <= defence_dice; ++blocked) {
                (blocked >= left ? odds.chance[through] : next[left - blocked - 1]) += hits[left] * blocks[blocked];
            }
        }
        hits = std::move(next);
        odds.mean += through * odds.chance[through];
        odds.variance += through * through * odds.chance[through];
    }
    odds.variance = std::max(0.0, odds.variance - odds.mean * odds.mean);
    return odds;
}

const ShotOdds& ShotTable::at(int attack_dice, std::size_t group) {
    std::vector<ShotOdds>& by_dice = known_[group];
    if (std::cmp_less_equal(by_dice.size(), attack_dice)) by_dice.resize(attack_dice + 1);
    if (by_dice[attack_dice].chance.empty()) {
        by_dice[attack_dice] = shot_odds(attack_dice, attack_chance_, target_.groups()[group].defence_dice,
                                         target_.force().defence_chance);
    }
    return by_dice[attack_dice];
}

}  // namespace brawl
