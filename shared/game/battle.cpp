#include "shared/game/battle.hpp"

#include "shared/game/battle_line.hpp"

namespace brawl {
namespace {

/// Fires `shots` shots of `attack_dice` each, and adds to the hits that `target` has taken.
void fire(int shots, int attack_dice, int chance, const BattleLine& target, int& taken, Dice& dice, Volley& volley) {
    for (int shot = 0; shot < shots && taken < target.length(); ++shot) {
        const BattleLine::Group& front = target.groups()[target.front(taken)];
        int hits = dice.successes(attack_dice, chance);
        ++volley.shots;
        volley.hits += hits;
        while (hits > 0 && taken < front.end) {
            const int blocked = std::min(hits, dice.successes(front.defence_dice, target.force().defence_chance));
            volley.blocked += blocked;
            hits -= blocked;
            if (hits == 0) break;
            --hits;
            ++taken;
        }
    }
}

Volley fire_volley(const BattleLine& shooters, int shooters_taken, const BattleLine& target, int& taken, Dice& dice) {
    Volley volley{.destroyed = target.survivors(taken)};
    for (const BattleLine::Group& group : shooters.firing_order()) {
        fire(group.alive(shooters_taken), group.attack_dice, shooters.force().attack_chance, target, taken, dice,
             volley);
    }
    volley.destroyed -= target.survivors(taken);
    return volley;
}

}  // namespace

Battle fight(const Ruleset& rules, const Force& attacker, const Force& defender, Dice& dice, Recording recording) {
    const Matchup sides(rules, attacker, defender);
    Battle battle{.attacker = attacker, .defender = defender};
    int attacker_taken = 0;
    int defender_taken = 0;

    fire(sides.mine_shots, sides.mine_dice, defender.attack_chance, sides.attacker, attacker_taken, dice, battle.mines);
    battle.mines.destroyed = attacker.ships - sides.attacker.survivors(attacker_taken);

    std::optional<BattleResult> result;
    for (int rounds = 0; !(result = sides.result(attacker_taken, defender_taken, rounds)); ++rounds) {
        // A ship that dies in this round still fires in it.
        const int defender_taken_before = defender_taken;
        const Round round{fire_volley(sides.attacker, attacker_taken, sides.defender, defender_taken, dice),
                          fire_volley(sides.defender, defender_taken_before, sides.attacker, attacker_taken, dice)};
        if (recording == Recording::rounds) battle.rounds.push_back(round);
    }

    battle.result = *result;
    if (result != BattleResult::held) battle.attackers_left = sides.attacker.survivors(attacker_taken);
    battle.defenders_left = sides.defender.survivors(defender_taken);
    return battle;
}

}  // namespace brawl
