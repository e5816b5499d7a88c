#pragma once

#include "shared/ai/planner/planner.hpp"
#include "shared/ai/policy/policy.hpp"

// The admiral's look-ahead, which is a local search around the plan that its network chose. It changes one stack's
// launch, lets the planner fit the rest around that, and keeps the change if rollouts prefer it. Changes are tried in
// the order of the network's hopes until a budget of work is spent, so the result depends on no clock. It finds no plan
// that needs two stacks to change at once, unless each change is a gain alone.
//
// A change here is judged by `brawl-sim arena`, over enough games for its interval to settle the matter.
namespace brawl::ai {

/// The board with the launches that captains in the rivals' seats would make this turn.
Board anticipate(const Board& board, Side side, const Style& style);

/// The launches that play out best. `planned` was made on the board that `anticipate` gave.
std::vector<Launch> improve(const Board& board, const Campaign& planned, Judgement judgement);

}  // namespace brawl::ai
