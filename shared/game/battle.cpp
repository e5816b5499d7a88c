#include "shared/game/battle.hpp"

#include "shared/game/battle_line.hpp"

namespace brawl {
namespace {

/// A side under fire.
struct Target {
    const BattleLine& line;
    int& taken;
    /// The hits taken at which the fire stops.
    int limit = 0;
};

void fire(int shots, int attack_dice, int chance, Target target, Dice& dice, Volley& volley) {
    for (int shot = 0; shot < shots && target.taken < target.limit; ++shot) {
        const BattleLine::Group& front = target.line.groups()[target.line.front(target.taken)];
        const int end = std::min(front.end, target.limit);
        int hits = dice.successes(attack_dice, chance);
        ++volley.shots;
        volley.hits += hits;
        while (hits > 0 && target.taken < end) {
            const int blocked = std::min(hits, dice.successes(front.defence_dice, target.line.force().defence_chance));
            volley.blocked += blocked;
            hits -= blocked;
            if (hits == 0) break;
            --hits;
            ++target.taken;
        }
    }
}

Volley fire_volley(const BattleLine& shooters, int shooters_taken, int round, Target target, Dice& dice) {
    Volley volley{.destroyed = target.line.survivors(target.taken)};
    for (const BattleLine::Group& group : shooters.firing_order()) {
        if (round == opening_round && group.opening_dice == 0) continue;
        fire(group.alive(shooters_taken), group.dice(round), shooters.force().attack_chance, target, dice, volley);
    }
    volley.destroyed -= target.line.survivors(target.taken);
    return volley;
}

}  // namespace

Battle fight(const Ruleset& rules, const Force& attacker, const Force& defender, Dice& dice, Recording recording) {
    const Matchup sides(rules, attacker, defender);
    Battle battle{.attacker = attacker, .defender = defender};
    int attacker_taken = 0;
    int defender_taken = 0;
    const Target defenders{sides.defender, defender_taken, sides.defender.length()};
    const auto attackers = [&] {
        return Target{sides.attacker, attacker_taken, sides.most_attacker_hits(defender_taken)};
    };

    fire(sides.mine_shots, sides.mine_dice, defender.attack_chance, attackers(), dice, battle.mines);
    battle.mines.destroyed = attacker.ships - sides.attacker.survivors(attacker_taken);

    std::optional<BattleResult> result;
    for (int rounds = sides.first_round(); !(result = sides.result(attacker_taken, defender_taken, rounds)); ++rounds) {
        // A ship that dies in this round still fires in it.
        const int defender_taken_before = defender_taken;
        const Volley attack = fire_volley(sides.attacker, attacker_taken, rounds, defenders, dice);
        const Volley reply = fire_volley(sides.defender, defender_taken_before, rounds, attackers(), dice);
        if (rounds == opening_round) {
            battle.opening = {attack, reply};
        } else if (recording == Recording::rounds) {
            battle.rounds.push_back({attack, reply});
        }
    }

    battle.result = *result;
    if (result != BattleResult::held) battle.attackers_left = sides.attacker.survivors(attacker_taken);
    battle.defenders_left = sides.defender.survivors(defender_taken);
    return battle;
}

}  // namespace brawl
