#include "shared/ai/model/battle_estimator.hpp"

#include <fmt/format.h>

#include "shared/game/odds.hpp"
#include "tests/scenarios/scenario.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

struct SolvedBattle {
    std::array<Force, 2> sides;
    Odds odds;
};

std::vector<SolvedBattle> solved_battles(const Ruleset& rules, int count, int fewest, int most) {
    Dice dice(5);
    std::vector<SolvedBattle> battles(count);
    for (SolvedBattle& battle : battles) {
        for (Force& side : battle.sides) {
            side = plain_force({}, 5 * dice.between(14, 16));
            for (int left = dice.between(fewest, most); left > 0; --left) ++side.ships[dice.below(4)];
        }
        battle.odds = battle_odds(rules, battle.sides[0], battle.sides[1]);
    }
    return battles;
}

/// Means: of the chance, and of the share of its ships that a winning attacker loses, weighted by that chance.
struct EstimateError {
    double win = 0;
    double losses = 0;
};

EstimateError error_of(const Ruleset& rules, const ai::EstimatorFit& fit, const std::vector<SolvedBattle>& battles) {
    const ai::BattleEstimator estimator(rules, fit);
    const auto count = static_cast<double>(battles.size());
    EstimateError error;
    for (const auto& [sides, odds] : battles) {
        const ai::BattleEstimate estimate = estimator.estimate(sides[0], sides[1]);
        const double sent = sides[0].ships.total();
        error.win += std::abs(estimate.win - odds.win) / count;
        error.losses += std::abs((sent - estimate.attacker_losses) * odds.win - odds.attacker_survivors) / sent / count;
    }
    return error;
}

TEST_CASE("The quick estimate of a battle stays near the exact odds") {
    const RulesetPtr rules = rules_from("extends = 'blitz'");
    const EstimateError error = error_of(*rules, {}, solved_battles(*rules, 200, 6, 14));
    CHECK(error.win < 0.04);
    CHECK(error.losses < 0.04);
}

TEST_CASE("The estimator's figures are fitted again, one at a time, in ever smaller steps", "[.fit]") {
    using Fit = ai::EstimatorFit;
    const RulesetPtr rules = rules_from("extends = 'blitz'");
    const auto battles = solved_battles(*rules, 2000, 1, 20);
    const auto cost = [&](const Fit& fit) {
        const EstimateError error = error_of(*rules, fit, battles);
        return error.win + error.losses;
    };
    constexpr std::array figures{&Fit::tie_bias,    &Fit::steepness,        &Fit::size_offset,
                                 &Fit::closest_win, &Fit::closest_win_size, &Fit::overshoot};
    Fit best;
    float step = 0.4F;
    for (int pass = 0; pass < 30; ++pass, step *= 0.85F) {
        for (const auto figure : figures) {
            for (const float factor : {1 + step, 1 / (1 + step)}) {
                Fit trial = best;
                trial.*figure *= factor;
                if (cost(trial) < cost(best)) best = trial;
            }
        }
    }
    fmt::print("Error {:.4f} now, and {:.4f} with", cost({}), cost(best));
    for (const auto figure : figures) fmt::print(" {:.2f}", best.*figure);
    fmt::print("\n");
    CHECK(cost({}) < 1.5 * cost(best));
}

}  // namespace
}  // namespace brawl::test
