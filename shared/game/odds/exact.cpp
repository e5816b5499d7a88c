#include <algorithm>

#include "shared/game/odds/methods.hpp"
#include "shared/game/odds/shot_table.hpp"

namespace brawl {
namespace {

// All that is dropped adds up to far less than the ninth decimal.
constexpr double negligible = 1e-16;

/// The chance of each total of hits taken, from `first` up.
struct Spread {
    int first = 0;
    std::vector<double> chance;
};

Spread after_shot(const Spread& before, int attack_dice, ShotTable& shots) {
    const BattleLine& target = shots.target();
    const int count = static_cast<int>(before.chance.size());
    Spread after{before.first, std::vector<double>(std::min(count + attack_dice, target.length() - before.first + 1))};
    for (int at = 0; at < count; ++at) {
        const int taken = before.first + at;
        if (taken == target.length()) {
            after.chance[at] += before.chance[at];
            continue;
        }
        const std::size_t group = target.front(taken);
        // Hits left over when a type is wiped out are lost.
        const int room = target.groups()[group].end - taken;
        const std::vector<double>& through = shots.at(attack_dice, group).chance;
        for (int hits = 0; hits <= attack_dice; ++hits) {
            after.chance[at + std::min(hits, room)] += before.chance[at] * through[hits];
        }
    }
    while (after.chance.back() < negligible) after.chance.pop_back();
    const auto kept = std::ranges::find_if(after.chance, [](double chance) { return chance >= negligible; });
    after.first += static_cast<int>(kept - after.chance.begin());
    after.chance.erase(after.chance.begin(), kept);
    return after;
}

/// One side's volley for each pair of losses, worked out when first needed.
class Volleys {
public:
    Volleys(const BattleLine& shooters, const BattleLine& target, int round)
        : shots_(target, shooters.force().attack_chance),
          width_(target.length() + 1),
          dice_(shooters.length() + 1),
          alike_(dice_.size()),
          known_(dice_.size() * width_) {
        for (int taken = 0; taken <= shooters.length(); ++taken) {
            for (const BattleLine::Group& group : shooters.firing_order()) {
                if (group.dice(round) > 0)
                    dice_[taken].insert(dice_[taken].end(), group.alive(taken), group.dice(round));
            }
        }
        for (int taken = shooters.length(); taken >= 0; --taken) {
            alike_[taken] = taken < shooters.length() && dice_[taken] == dice_[taken + 1] ? alike_[taken + 1] : taken;
        }
    }

    ShotTable& shots() { return shots_; }

    const Spread& at(int shooters_taken, int target_taken) {
        shooters_taken = alike_[shooters_taken];
        Spread& spread = known_[shooters_taken * width_ + target_taken];
        if (!spread.chance.empty()) return spread;
        const std::vector<int>& dice = dice_[shooters_taken];
        std::size_t fired = 0;
        // A volley is usually that of one ship fewer and then one more shot.
        if (!dice.empty() &&
            std::ranges::equal(dice_[shooters_taken + 1], std::span(dice).first(dice_[shooters_taken + 1].size()))) {
            spread = at(shooters_taken + 1, target_taken);
            fired = dice_[shooters_taken + 1].size();
        } else {
            spread = {target_taken, {1}};
        }
        for (; fired < dice.size(); ++fired) spread = after_shot(spread, dice[fired], shots_);
        return spread;
    }

private:
    ShotTable shots_;
    int width_;
    /// By hits taken: the attack dice of each shot, in firing order.
    std::vector<std::vector<int>> dice_;
    /// By hits taken: the most that leave the same shots, since a damaged ship fires as a whole one does.
    std::vector<int> alike_;
    std::vector<Spread> known_;
};

}  // namespace

Odds exact_odds(const Matchup& sides) {
    Volleys attack(sides.attacker, sides.defender, 0);
    Volleys defence(sides.defender, sides.attacker, 0);
    std::optional<Volleys> first_attack;
    std::optional<Volleys> first_defence;
    if (sides.first_round() == opening_round) {
        first_attack.emplace(sides.attacker, sides.defender, opening_round);
        first_defence.emplace(sides.defender, sides.attacker, opening_round);
    }
    const int width = sides.defender.length() + 1;
    // By the attacker's hits taken, then the defender's.
    std::vector<double> now(static_cast<std::size_t>(sides.attacker.length() + 1) * width);
    std::vector<double> next(now.size());

    Spread mined{0, {1}};
    for (int shot = 0; shot < sides.mine_shots; ++shot) mined = after_shot(mined, sides.mine_dice, defence.shots());
    for (std::size_t at = 0; at < mined.chance.size(); ++at) now[(mined.first + at) * width] = mined.chance[at];

    Odds odds;
    bool fighting = true;
    for (int rounds = sides.first_round(); std::exchange(fighting, false); ++rounds) {
        Volleys& fire = rounds == opening_round ? *first_attack : attack;
        Volleys& reply = rounds == opening_round ? *first_defence : defence;
        for (int cell = 0; std::cmp_less(cell, now.size()); ++cell) {
            const double chance = std::exchange(now[cell], 0);
            if (chance < negligible) continue;
            const int attacker_taken = cell / width;
            const int defender_taken = cell % width;
            if (const auto result = sides.result(attacker_taken, defender_taken, rounds)) {
                add_ending(odds, *result, sides.attacker.survivors(attacker_taken).total(),
                           sides.defender.survivors(defender_taken).total(), chance);
                continue;
            }
            fighting = true;
            const Spread& dealt = fire.at(attacker_taken, defender_taken);
            const Spread& suffered = reply.at(defender_taken, attacker_taken);
            for (std::size_t row = 0; row < suffered.chance.size(); ++row) {
                const double share = chance * suffered.chance[row];
                if (share < negligible) continue;
                double* cells = &next[(suffered.first + row) * width + dealt.first];
                for (const double part : dealt.chance) *cells++ += share * part;
            }
        }
        now.swap(next);
    }
    odds.win = std::min(odds.win, 1.0);
    return odds;
}

}  // namespace brawl
