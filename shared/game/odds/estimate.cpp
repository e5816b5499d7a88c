#include <cmath>

#include "shared/game/odds/methods.hpp"
#include "shared/game/odds/shot_table.hpp"

namespace brawl {
namespace {

/// Near enough a standard normal draw: twelve uniform ones, in arithmetic that every processor does alike.
double bell_draw(Dice& dice) {
    std::uint64_t sum = 0;
    for (int word = 0; word < 3; ++word) {
        for (std::uint64_t bits = dice.next(); bits != 0; bits >>= 16) sum += bits & 0xffff;
    }
    return static_cast<double>(sum) / 0xffff - 6;
}

int one_shot(const ShotOdds& odds, Dice& dice) {
    double draw = static_cast<double>(dice.next() >> 11) * 0x1p-53;
    int through = 0;
    for (std::size_t hits = 0; hits + 1 < odds.chance.size(); ++hits) {
        through += (draw -= odds.chance[hits]) >= 0 ? 1 : 0;
    }
    return through;
}

/// The hits that the target has taken after these shots.
int after_shots(int shots, int attack_dice, ShotTable& table, int taken, Dice& dice) {
    // Below this variance a sum of shots is too lopsided for a bell curve.
    constexpr double smooth_enough = 6;
    const BattleLine& target = table.target();
    while (shots > 0 && attack_dice > 0 && taken < target.length()) {
        const std::size_t group = target.front(taken);
        const ShotOdds& odds = table.at(attack_dice, group);
        const int end = target.groups()[group].end;
        while (shots > 0 && taken < end) {
            // These shots cannot run past the end of the type.
            const int batch = std::min(shots, (end - taken) / attack_dice);
            if (batch * odds.variance >= smooth_enough) {
                const double through = batch * odds.mean + std::sqrt(batch * odds.variance) * bell_draw(dice);
                taken += std::clamp(static_cast<int>(std::lround(through)), 0, batch * attack_dice);
                shots -= batch;
                continue;
            }
            for (int shot = std::max(batch, 1); shot > 0; --shot, --shots) {
                taken = std::min(end, taken + one_shot(odds, dice));
            }
        }
    }
    return taken;
}

int after_volley(const BattleLine& shooters, int shooters_taken, ShotTable& table, int taken, Dice& dice) {
    for (const BattleLine::Group& group : shooters.firing_order()) {
        taken = after_shots(group.alive(shooters_taken), group.attack_dice, table, taken, dice);
    }
    return taken;
}

/// Whether four standard errors are within one point.
bool settled(double wins, int battles) {
    const double chance = (wins + 2) / (battles + 4);
    return 4 * 4 * chance * (1 - chance) / battles <= 0.01 * 0.01;
}

}  // namespace

Odds estimated_odds(const Matchup& sides) {
    ShotTable at_defender(sides.defender, sides.attacker.force().attack_chance);
    ShotTable at_attacker(sides.attacker, sides.defender.force().attack_chance);
    Dice dice(0);
    Odds sums;
    int battles = 0;
    do {
        int attacker_taken = after_shots(sides.mine_shots, sides.mine_dice, at_attacker, 0, dice);
        int defender_taken = 0;
        std::optional<BattleResult> result;
        for (int rounds = 0; !(result = sides.result(attacker_taken, defender_taken, rounds)); ++rounds) {
            const int dealt = after_volley(sides.attacker, attacker_taken, at_defender, defender_taken, dice);
            attacker_taken = after_volley(sides.defender, defender_taken, at_attacker, attacker_taken, dice);
            defender_taken = dealt;
        }
        add_ending(sums, *result, sides.attacker.survivors(attacker_taken).total(),
                   sides.defender.survivors(defender_taken).total(), 1);
    } while (!settled(sums.win, ++battles));
    return averaged(sums, battles);
}

}  // namespace brawl
