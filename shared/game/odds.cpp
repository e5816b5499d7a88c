#include "shared/game/odds.hpp"

#include "shared/game/odds/methods.hpp"

namespace brawl {

void add_ending(Odds& odds, BattleResult result, int attackers_left, int defenders_left, double chance) {
    if (result == BattleResult::captured) {
        odds.win += chance;
        odds.attacker_survivors += chance * attackers_left;
    }
    if (result == BattleResult::retreated) odds.retreat += chance;
    odds.defender_survivors += chance * defenders_left;
}

Odds averaged(Odds sums, int battles) {
    return {sums.win / battles, sums.retreat / battles, sums.attacker_survivors / battles,
            sums.defender_survivors / battles, false};
}

Odds battle_odds(const Ruleset& rules, const Force& attacker, const Force& defender) {
    const Matchup sides(rules, attacker, defender);
    // The second limit matters only for fleets of ships that take several hits.
    const auto small = [](const BattleLine& line) {
        return line.force().ships.total() <= max_exact_ships && line.length() <= 3 * max_exact_ships;
    };
    return small(sides.attacker) && small(sides.defender) ? exact_odds(sides) : estimated_odds(sides);
}

Odds sampled_odds(const Ruleset& rules, const Force& attacker, const Force& defender, int battles, std::uint64_t seed) {
    Dice dice(seed);
    Odds sums;
    for (int fought = 0; fought < battles; ++fought) {
        const Battle battle = fight(rules, attacker, defender, dice, Recording::result_only);
        add_ending(sums, battle.result, battle.attackers_left.total(), battle.defenders_left.total(), 1);
    }
    return averaged(sums, battles);
}

}  // namespace brawl
