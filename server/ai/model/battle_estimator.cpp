#include "server/ai/model/battle_estimator.hpp"

#include <algorithm>
#include <cmath>

#include "shared/game/odds.hpp"

namespace brawl::ai {
namespace {

using Line = BattleEstimator::Line;
using Gunnery = BattleEstimator::Gunnery;

constexpr float least_fire = 1e-4F;
constexpr float walkover = 100;
constexpr int most_dice = 32;
using Chances = std::array<float, most_dice + 1>;

/// The chance of each number of successes.
Chances roll_chances(int dice, int percent) {
    const float success = static_cast<float>(percent) / 100;
    Chances chances{1};
    for (int die = 1; die <= dice; ++die) {
        for (int count = die; count > 0; --count) {
            chances[count] = chances[count] * (1 - success) + chances[count - 1] * success;
        }
        chances[0] *= 1 - success;
    }
    return chances;
}

/// The ships of this type that each number of hits destroys on average.
Chances kills_by_hits(const ShipType& target, int defence_chance, int most_hits) {
    const int dice = std::min(target.defence_dice, most_dice);
    const Chances blocks = roll_chances(dice, defence_chance);
    Chances kills{};
    for (int hits = 1; hits <= most_hits; ++hits) {
        for (int blocked = 0; blocked < std::min(hits, dice + 1); ++blocked) {
            const int taken = std::min(hits - blocked, target.hits);
            kills[hits] += blocks[blocked] * (static_cast<float>(taken) / target.hits + kills[hits - blocked - taken]);
        }
    }
    return kills;
}

Gunnery make_gunnery(const Ruleset& rules, int attack_chance, int defence_chance) {
    const std::size_t types = rules.line_order.size();
    int most_hits = 0;
    std::array<Chances, max_ship_types> hits;
    for (std::size_t shooter = 0; shooter < types; ++shooter) {
        const int dice = std::min(rules.ships[rules.line_order[shooter]].attack_dice, most_dice);
        hits[shooter] = roll_chances(dice, attack_chance);
        most_hits = std::max(most_hits, dice);
    }
    Gunnery table{};
    for (std::size_t target = 0; target < types; ++target) {
        const Chances kills = kills_by_hits(rules.ships[rules.line_order[target]], defence_chance, most_hits);
        for (std::size_t shooter = 0; shooter < types; ++shooter) {
            for (int count = 1; count <= most_hits; ++count) {
                table[shooter][target] += hits[shooter][count] * kills[count];
            }
        }
    }
    return table;
}

/// One side of a battle, with time measured in rounds of the enemy's full fire.
struct Ranks {
    Line ships{};
    /// How long each type lasts, and the whole line.
    Line lasts{};
    float life = 0;
    /// Each type's share of the side's fire.
    Line fire{};
    /// The fire that the side gives while each type is being hit, and in all.
    Line output{};
    float strength = 0;
};

void take_aim(Ranks& shooters, Ranks& targets, const Gunnery& table, std::size_t types) {
    Line kills;
    kills.fill(least_fire);
    for (std::size_t shooter = 0; shooter < types; ++shooter) {
        for (std::size_t type = 0; type < max_ship_types; ++type) {
            kills[type] += shooters.ships[shooter] * table[shooter][type];
        }
    }
    Line weight;
    for (std::size_t type = 0; type < max_ship_types; ++type) {
        const float rounds_a_kill = 1 / kills[type];
        targets.lasts[type] = targets.ships[type] * rounds_a_kill;
        weight[type] = targets.lasts[type] * rounds_a_kill;
    }
    for (std::size_t type = 0; type < types; ++type) targets.life += targets.lasts[type];
    const float scale = 1 / std::max(targets.life, least_fire);
    for (std::size_t shooter = 0; shooter < types; ++shooter) {
        float share = 0;
        for (std::size_t type = 0; type < types; ++type) share += weight[type] * table[shooter][type];
        shooters.fire[shooter] = share * scale;
    }
}

void add_up_strength(Ranks& side, std::size_t types) {
    float behind = 0;
    for (std::size_t type = types; type-- > 0;) {
        side.output[type] = side.lasts[type] * (behind + side.fire[type] * (side.ships[type] + 1) / 2);
        side.strength += side.output[type];
        behind += side.fire[type] * side.ships[type];
    }
}

float losses_in_winning(const EstimatorFit& fit, const Ranks& winner, float loser_strength, float size,
                        std::size_t types) {
    // Whoever wins a close battle was lucky, and the smaller the battle the more luck counts.
    float strength = std::min(loser_strength, winner.strength * fit.closest_win * size / (size + fit.closest_win_size));
    float rounds = fit.overshoot;
    for (std::size_t type = 0; type < types && strength > 0; ++type) {
        rounds += winner.lasts[type] * (strength >= winner.output[type] ? 1 : strength / winner.output[type]);
        strength -= winner.output[type];
    }
    // The loser fires one full round, however soon it dies.
    rounds = std::max(rounds, 1.0F);
    float losses = 0;
    for (std::size_t type = 0; type < types && rounds > 0; ++type) {
        losses += winner.ships[type] * (rounds >= winner.lasts[type] ? 1 : rounds / winner.lasts[type]);
        rounds -= winner.lasts[type];
    }
    return losses;
}

/// Near the logistic curve, in plain arithmetic because `std::exp` differs between machines.
float s_curve(float x) {
    float odds = 1 + std::min(std::abs(x), 30.0F) / 32;
    for (int squaring = 0; squaring < 5; ++squaring) odds *= odds;
    return (x > 0 ? odds : 1) / (1 + odds);
}

/// A number that tells a small plain battle from any other; nothing for the rest.
std::optional<std::uint64_t> small_battle_key(const Force& attacker, const Force& defender) {
    if (defender.ships.total() > 3 || attacker.ships.total() > 5) return std::nullopt;
    std::uint64_t key = 0;
    for (const Force* force : {&attacker, &defender}) {
        if (*force != plain_force(force->ships, force->attack_chance)) return std::nullopt;
        key = key << 8 | force->attack_chance;
        for (const int ships : force->ships.count) key = key << 3 | ships;
    }
    return key;
}

}  // namespace

BattleEstimate BattleEstimator::estimate(const Force& attacker, const Force& defender) const {
    const auto key = exact_ ? small_battle_key(attacker, defender) : std::nullopt;
    if (!key) return by_square_law(attacker, defender);
    const auto [entry, is_new] = small_battles_.try_emplace(*key);
    BattleEstimate& battle = entry->second;
    if (is_new) {
        battle = by_square_law(attacker, defender);
        const Odds odds = battle_odds(rules_, attacker, defender);
        battle.win = static_cast<float>(odds.win);
        if (odds.win > 0) {
            battle.attacker_losses = static_cast<float>(attacker.ships.total() - odds.attacker_survivors / odds.win);
        }
    }
    return battle;
}

const Gunnery& BattleEstimator::gunnery(int attack_chance, int defence_chance) const {
    const int attack = std::min(attack_chance, chances - 1);
    const int defence = std::min(defence_chance, chances - 1);
    std::uint16_t& place = places_[attack * chances + defence];
    if (place == 0) {
        tables_.push_back(make_gunnery(rules_, attack, defence));
        place = static_cast<std::uint16_t>(tables_.size());
    }
    return tables_[place - 1];
}

Line BattleEstimator::line_of(const Force& force) const {
    Line line{};
    int extra = force.extra_hits;
    for (std::size_t place = 0; place < rules_.line_order.size(); ++place) {
        const int ships = force.ships[rules_.line_order[place]];
        line[place] = static_cast<float>(ships == 0 ? 0 : ships + std::exchange(extra, 0));
    }
    return line;
}

void BattleEstimator::sweep_mines(Line& attackers, int minefields, const Gunnery& gunnery) const {
    // Mines are taken to shoot like the most heavily armed ship that they match, die for die.
    std::size_t like = 0;
    const auto dice = [&](std::size_t place) { return rules_.ships[rules_.line_order[place]].attack_dice; };
    for (std::size_t place = 0; place < rules_.line_order.size(); ++place) {
        if (dice(place) > dice(like) && dice(place) <= rules_.defences.minefield_dice) like = place;
    }
    float shots = static_cast<float>(minefields * rules_.defences.minefield_shots * rules_.defences.minefield_dice) /
                  std::max(1, dice(like));
    for (std::size_t type = 0; type < rules_.line_order.size() && shots > 0; ++type) {
        const float kills_a_shot = gunnery[like][type] + least_fire;
        const float killed = std::min(attackers[type], shots * kills_a_shot);
        attackers[type] -= killed;
        shots -= killed / kills_a_shot;
    }
}

BattleEstimate BattleEstimator::by_square_law(const Force& attacker, const Force& defender) const {
    const auto attackers = static_cast<float>(attacker.ships.total());
    const auto defenders = static_cast<float>(defender.ships.total());
    if (attackers == 0) return {.win = 0};
    if (defenders == 0) return {.win = 1, .edge = walkover};

    const std::size_t types = rules_.line_order.size();
    Ranks attack{.ships = line_of(attacker)};
    Ranks defence{.ships = line_of(defender)};
    take_aim(defence, attack, gunnery(defender.attack_chance, attacker.defence_chance), types);
    float mined = 0;
    if (defender.minefields > 0) {
        const Line before = attack.ships;
        sweep_mines(attack.ships, defender.minefields, gunnery(defender.attack_chance, attacker.defence_chance));
        for (std::size_t type = 0; type < types; ++type) {
            if (before[type] > 0) attack.lasts[type] *= attack.ships[type] / before[type];
            mined += before[type] - attack.ships[type];
        }
    }
    take_aim(attack, defence, gunnery(attacker.attack_chance, defender.defence_chance), types);
    add_up_strength(attack, types);
    add_up_strength(defence, types);

    // An attacker too feeble to finish within the rounds allowed loses, however safe it is.
    const float in_time = std::min(1.0F, 0.8F * static_cast<float>(rules_.max_rounds) / defence.life);
    const float mine = std::sqrt(std::min(attack.strength, defence.strength * 4 + walkover)) * in_time * in_time;
    const float theirs = std::sqrt(defence.strength + fit_.tie_bias);
    const float size = 2 * attackers * defenders / (attackers + defenders) + fit_.size_offset;
    return {.win = s_curve(fit_.steepness * std::sqrt(size) * (mine - theirs) / (mine + theirs)),
            .edge = mine / theirs,
            .attacker_losses = mined + losses_in_winning(fit_, attack, defence.strength, size, types),
            .defender_losses = losses_in_winning(fit_, defence, attack.strength, size, types)};
}

Ships BattleEstimator::survivors(Ships ships, float losses) const {
    int lost = std::min(static_cast<int>(std::lrint(losses)), ships.total() - 1);
    for (const ShipTypeIndex type : rules_.line_order) {
        if (lost <= 0) break;
        const int fallen = std::min(lost, ships[type]);
        ships[type] -= fallen;
        lost -= fallen;
    }
    return ships;
}

}  // namespace brawl::ai
