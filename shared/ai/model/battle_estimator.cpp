#include "shared/ai/model/battle_estimator.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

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
Chances kills_by_hits(const Fighter& target, int defence_chance, int most_hits) {
    const int dice = std::min<int>(target.defence_dice, most_dice);
    const Chances blocks = roll_chances(dice, defence_chance);
    Chances kills{};
    for (int hits = 1; hits <= most_hits; ++hits) {
        for (int blocked = 0; blocked < std::min(hits, dice + 1); ++blocked) {
            const int taken = std::min<int>(hits - blocked, target.hits);
            kills[hits] += blocks[blocked] * (static_cast<float>(taken) / target.hits + kills[hits - blocked - taken]);
        }
    }
    return kills;
}

/// The ships with these defence dice and hits that one shot destroys on average. Seats differ in their designs and
/// chances, so a turn needs dozens of tables, and each thread remembers the figures that they are made of.
float mean_kills(int dice, int attack_chance, const Fighter& target, int defence_chance) {
    struct Known {
        std::uint64_t key = 0;
        float kills = 0;
    };
    constexpr int place_bits = 12;
    thread_local std::array<Known, 1 << place_bits> memo;
    std::uint64_t key = 1;
    for (const int figure : {dice, attack_chance, int{target.defence_dice}, int{target.hits}, defence_chance})
        key = key << 8 | static_cast<std::uint8_t>(figure);
    Known& known = memo[key * 0x9E3779B97F4A7C15 >> (64 - place_bits)];
    if (known.key == key) return known.kills;
    const Chances hits = roll_chances(dice, attack_chance);
    const Chances kills = kills_by_hits(target, defence_chance, dice);
    known = {.key = key};
    for (int count = 1; count <= dice; ++count) known.kills += hits[count] * kills[count];
    return known.kills;
}

Gunnery make_gunnery(const Ruleset& rules, const OwnTypes& shooters, const OwnTypes& targets, int attack_chance,
                     int defence_chance, std::uint8_t Fighter::* dice_of) {
    const TypeOrder shooting = line_order(rules, shooters);
    const TypeOrder shot_at = line_order(rules, targets);
    std::array<int, max_ship_types> dice{};
    for (std::size_t shooter = 0; shooter < shooting.size(); ++shooter)
        dice[shooter] = std::min<int>(fighter_at(rules, shooters, shooting[shooter]).*dice_of, most_dice);
    Gunnery table{};
    for (std::size_t target = 0; target < shot_at.size(); ++target) {
        // A target rolls again for each hit. The ruleset's own types keep the rougher count that the captain was tuned
        // to.
        Fighter ship = fighter_at(rules, targets, shot_at[target]);
        const auto rolls = static_cast<float>(shot_at[target] < rules.ships.size() ? 1 : std::exchange(ship.hits, 1));
        for (std::size_t shooter = 0; shooter < shooting.size(); ++shooter) {
            if (dice[shooter] > 0)
                table[shooter][target] = mean_kills(dice[shooter], attack_chance, ship, defence_chance) / rolls;
        }
    }
    return table;
}

/// What is left of a line after one volley.
Line after_volley(Line targets, const Line& shooters, const Gunnery& table) {
    float left = 1;
    for (std::size_t type = 0; type < max_ship_types && left > 0; ++type) {
        float kills = least_fire;
        for (std::size_t shooter = 0; shooter < max_ship_types; ++shooter)
            kills += shooters[shooter] * table[shooter][type];
        const float killed = std::min(targets[type], left * kills);
        targets[type] -= killed;
        left -= killed / kills;
    }
    return targets;
}

float sum_of(const Line& line) {
    return std::accumulate(line.begin(), line.end(), 0.0F);
}

bool has_own_ships(const Ruleset& rules, const Force& force) {
    return force.own != OwnTypes{} && std::any_of(force.ships.count.begin() + std::ssize(rules.ships),
                                                  force.ships.count.end(), [](int ships) { return ships > 0; });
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
        if (shooters.ships[shooter] == 0) continue;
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
        if (shooters.ships[shooter] == 0) continue;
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

const BattleEstimator::Fire& BattleEstimator::fire_of(const Force& shooters, const Force& targets, bool plain) const {
    const int attack = std::min(shooters.attack_chance, chances - 1);
    const int defence = std::min(targets.defence_chance, chances - 1);
    if (plain) {
        std::uint16_t& place = places_[attack * chances + defence];
        if (place == 0) {
            tables_.push_back({.order = plain_order_,
                               .each_round = make_gunnery(rules_, {}, {}, attack, defence, &Fighter::attack_dice)});
            place = static_cast<std::uint16_t>(tables_.size());
        }
        return tables_[place - 1];
    }
    for (const Fire& known : own_tables_) {
        if (known.attack_chance == attack && known.defence_chance == defence && known.shooters == shooters.own &&
            known.targets == targets.own)
            return known;
    }
    const auto table = [&](std::uint8_t Fighter::* dice) {
        return make_gunnery(rules_, shooters.own, targets.own, attack, defence, dice);
    };
    Fire& fire = own_tables_.emplace_back(shooters.own, targets.own, attack, defence, line_order(rules_, shooters.own),
                                          table(&Fighter::attack_dice));
    if (std::ranges::any_of(shooters.own, &Fighter::opening_dice)) fire.opening = table(&Fighter::opening_dice);
    return fire;
}

Line BattleEstimator::line_of(const Force& force, const TypeOrder& order) const {
    Line line{};
    int extra = force.extra_hits;
    for (std::size_t place = 0; place < order.size(); ++place) {
        const ShipTypeIndex type = order[place];
        if (force.ships[type] == 0) continue;
        const int hits = type < rules_.ships.size() ? 1 : force.own[type - rules_.ships.size()].hits;
        line[place] = static_cast<float>(force.ships[type]) +
                      static_cast<float>(std::exchange(extra, 0)) / static_cast<float>(hits);
    }
    return line;
}

void BattleEstimator::sweep_mines(Line& attackers, int minefields, const TypeOrder& defenders, const Force& defender,
                                  const Gunnery& gunnery) const {
    // Mines are taken to shoot like the most heavily armed ship that they match, die for die.
    std::size_t like = 0;
    const auto dice = [&](std::size_t place) {
        return int{fighter_at(rules_, defender.own, defenders[place]).attack_dice};
    };
    for (std::size_t place = 0; place < defenders.size(); ++place) {
        if (dice(place) > dice(like) && dice(place) <= rules_.defences.minefield_dice) like = place;
    }
    float shots = static_cast<float>(minefields * rules_.defences.minefield_shots * rules_.defences.minefield_dice) /
                  std::max(1, dice(like));
    for (std::size_t type = 0; type < max_ship_types && shots > 0; ++type) {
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

    const bool plain = !has_own_ships(rules_, attacker) && !has_own_ships(rules_, defender);
    const Fire& at_defender = fire_of(attacker, defender, plain);
    const Fire& at_attacker = fire_of(defender, attacker, plain);
    const TypeOrder& attacking = at_defender.order;
    const TypeOrder& defending = at_attacker.order;
    const std::size_t types = std::max(attacking.size(), defending.size());
    Ranks attack{.ships = line_of(attacker, attacking)};
    Ranks defence{.ships = line_of(defender, defending)};
    float attackers_surprised = 0;
    float defenders_surprised = 0;
    if (at_attacker.opening || at_defender.opening) {
        const auto [attack_before, defence_before] = std::pair(attack.ships, defence.ships);
        if (at_attacker.opening) attack.ships = after_volley(attack_before, defence_before, *at_attacker.opening);
        if (at_defender.opening) defence.ships = after_volley(defence_before, attack_before, *at_defender.opening);
        attackers_surprised = sum_of(attack_before) - sum_of(attack.ships);
        defenders_surprised = sum_of(defence_before) - sum_of(defence.ships);
        if (sum_of(attack.ships) < least_fire) return {.win = 0, .defender_losses = defenders_surprised};
        if (sum_of(defence.ships) < least_fire)
            return {.win = 1, .edge = walkover, .attacker_losses = attackers_surprised};
    }
    take_aim(defence, attack, at_attacker.each_round, types);
    float mined = 0;
    if (defender.minefields > 0) {
        const Line before = attack.ships;
        sweep_mines(attack.ships, defender.minefields, defending, defender, at_attacker.each_round);
        for (std::size_t type = 0; type < types; ++type) {
            if (before[type] > 0) attack.lasts[type] *= attack.ships[type] / before[type];
            mined += before[type] - attack.ships[type];
        }
    }
    take_aim(attack, defence, at_defender.each_round, types);
    add_up_strength(attack, types);
    add_up_strength(defence, types);

    // An attacker too feeble to finish within the rounds allowed loses, however safe it is.
    const float in_time = std::min(1.0F, 0.8F * static_cast<float>(rules_.max_rounds) / defence.life);
    const float mine = std::sqrt(std::min(attack.strength, defence.strength * 4 + walkover)) * in_time * in_time;
    const float theirs = std::sqrt(defence.strength + fit_.tie_bias);
    const float size = 2 * attackers * defenders / (attackers + defenders) + fit_.size_offset;
    return {
        .win = s_curve(fit_.steepness * std::sqrt(size) * (mine - theirs) / (mine + theirs)),
        .edge = mine / theirs,
        .attacker_losses = attackers_surprised + mined + losses_in_winning(fit_, attack, defence.strength, size, types),
        .defender_losses = defenders_surprised + losses_in_winning(fit_, defence, attack.strength, size, types)};
}

}  // namespace brawl::ai
