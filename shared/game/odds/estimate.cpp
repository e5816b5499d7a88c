#include <cmath>
#include <optional>

#include "shared/game/odds/methods.hpp"
#include "shared/game/odds/salvo_table.hpp"

// Fights sample battles until the chance to win is known to within a point. Two things make that quick. All the shots
// of one ship type at one ship type take a single draw. And battles come in pairs whose luck is opposite, so that much
// of it cancels in the mean; the error is measured on the pairs, so it holds however little cancels.
namespace brawl {
namespace {

/// One side's luck in one battle.
class Luck {
public:
    Luck(std::uint64_t seed, bool reversed) : dice_(seed), flip_(reversed ? ~std::uint64_t{0} : 0) {}

    std::uint32_t uniform() { return static_cast<std::uint32_t>(next() >> (64 - SalvoTable::draw_bits)); }

    /// Near enough a standard normal draw: twelve uniform ones, in arithmetic that every processor does alike.
    double bell() {
        std::uint64_t sum = 0;
        for (int word = 0; word < 3; ++word) {
            for (std::uint64_t bits = next(); bits != 0; bits >>= 16) sum += bits & 0xffff;
        }
        return static_cast<double>(sum) / 0xffff - 6;
    }

private:
    std::uint64_t next() { return dice_.next() ^ flip_; }

    Dice dice_;
    std::uint64_t flip_;
};

/// The fire that one line takes.
class Barrage {
public:
    Barrage(const BattleLine& target, int attack_chance) : shots_(target, attack_chance) {}

    /// The hits that the target has taken after these shots. The first salvo gets `draw`, and any others `spare` luck.
    int after_shots(int shots, int attack_dice, int taken, std::uint32_t draw, Luck& spare) {
        // Below this variance a sum of shots is too lopsided for a bell curve.
        constexpr double smooth_enough = 6;
        const BattleLine& target = shots_.target();
        for (bool first = true; shots > 0 && attack_dice > 0 && taken < target.length();) {
            const std::size_t group = target.front(taken);
            SalvoTable& table = salvos(attack_dice, group);
            const int room = target.groups()[group].end - taken;
            // This many shots cannot run past the end of the type.
            const int batch = shots > SalvoTable::most_shots ? std::min(shots, room / attack_dice) : 0;
            if (const ShotOdds& odds = table.shot();
                batch > SalvoTable::most_shots && batch * odds.variance >= smooth_enough) {
                const double through = batch * odds.mean + std::sqrt(batch * odds.variance) * spare.bell();
                taken += std::clamp(static_cast<int>(std::lround(through)), 0, batch * attack_dice);
                shots -= batch;
                continue;
            }
            if (!std::exchange(first, false)) draw = spare.uniform();
            const int salvo = std::min(shots, SalvoTable::most_shots);
            const int hits = table.hits(salvo, draw);
            taken += std::min(hits, room);
            shots -= hits < room ? salvo : table.shots_needed(room, salvo, draw);
        }
        return taken;
    }

    int after_volley(const BattleLine& shooters, int shooters_taken, int round, int taken, Luck& luck, Luck& spare) {
        for (const BattleLine::Group& group : shooters.firing_order()) {
            // A type that is wiped out still takes its draw, which keeps the two battles of a pair in step.
            const std::uint32_t draw = luck.uniform();
            if (shooters_taken >= group.end) continue;
            taken = after_shots(group.alive(shooters_taken), group.dice(round), taken, draw, spare);
        }
        return taken;
    }

private:
    SalvoTable& salvos(int attack_dice, std::size_t group) {
        std::vector<std::optional<SalvoTable>>& by_dice = salvos_[group];
        if (std::cmp_less_equal(by_dice.size(), attack_dice)) by_dice.resize(attack_dice + 1);
        std::optional<SalvoTable>& table = by_dice[attack_dice];
        return table ? *table : table.emplace(shots_.at(attack_dice, group));
    }

    ShotTable shots_;
    /// By the target's group, then by attack dice.
    std::array<std::vector<std::optional<SalvoTable>>, max_ship_types> salvos_;
};

/// Pairs of battles, by how many of the two were won.
using PairCounts = std::array<int, 3>;

/// Whether four standard errors are within one point. Each kind of pair is counted twice more than it was seen, so that
/// a run of like results cannot end the sampling early.
bool settled(const PairCounts& seen) {
    const double pairs = seen[0] + seen[1] + seen[2];
    const double split = (seen[1] + 2) / (pairs + 6);
    const double both = (seen[2] + 2) / (pairs + 6);
    const double mean = both + split / 2;
    const double variance = both + split / 4 - mean * mean;
    return 4 * 4 * variance <= 0.01 * 0.01 * pairs;
}

}  // namespace

Odds estimated_odds(const Matchup& sides) {
    Barrage at_defender(sides.defender, sides.attacker.force().attack_chance);
    Barrage at_attacker(sides.attacker, sides.defender.force().attack_chance);
    Odds sums;
    const auto wins = [&](Luck luck, Luck spare) {
        int attacker_taken = at_attacker.after_shots(sides.mine_shots, sides.mine_dice, 0, luck.uniform(), spare);
        int defender_taken = 0;
        std::optional<BattleResult> result;
        for (int rounds = sides.first_round(); !(result = sides.result(attacker_taken, defender_taken, rounds));
             ++rounds) {
            const int dealt =
                at_defender.after_volley(sides.attacker, attacker_taken, rounds, defender_taken, luck, spare);
            attacker_taken =
                at_attacker.after_volley(sides.defender, defender_taken, rounds, attacker_taken, luck, spare);
            defender_taken = dealt;
        }
        add_ending(sums, *result, sides.attacker.survivors(attacker_taken).total(),
                   sides.defender.survivors(defender_taken).total(), 1);
        return result == BattleResult::captured ? 1 : 0;
    };
    Dice seeds(0);
    PairCounts pairs{};
    int battles = 0;
    do {
        const std::uint64_t seed = seeds.next();
        const std::uint64_t spare_seed = seeds.next();
        const int first = wins({seed, false}, {spare_seed, false});
        ++pairs[first + wins({seed, true}, {spare_seed, true})];
        battles += 2;
    } while (!settled(pairs));
    return averaged(sums, battles);
}

}  // namespace brawl
