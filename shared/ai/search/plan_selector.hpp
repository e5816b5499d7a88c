#pragma once

#include "shared/ai/search/rollout.hpp"

namespace brawl::ai {

using Plan = std::vector<Launch>;

/// Keeps the best plan of those that it is shown. The best of many plans on one world is partly luck, so a plan that
/// wins there must also win on the other worlds.
class PlanSelector {
public:
    PlanSelector(const Board& board, Side side, const Style& style, Plan first);

    /// Whether it is the best so far. `expected_gain`: the network's guess at its lead, in points.
    bool consider(Plan plan, float expected_gain);
    bool has_time() const;
    const Plan& best() const { return best_; }

private:
    std::vector<Rollout> worlds_;
    float budget_ = 0;
    /// What making one plan costs of the budget.
    float planning_work_ = 0;
    /// The lead that a plan needs on each world.
    float margin_ = 0;
    float credence_ = 0;
    Plan best_;
    /// By world, as far as it has been needed.
    std::vector<float> best_scores_;
    std::vector<Plan> seen_;
};

}  // namespace brawl::ai
