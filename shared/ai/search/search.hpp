#pragma once

#include "shared/ai/planner/planner.hpp"

// The admiral's look-ahead, which is a local search around the captain's plan. It fixes one star's launch, lets the
// captain plan the rest around it, and keeps the change if rollouts prefer it. Ideas are tried in order of promise
// until a budget of work is spent, so the result depends on no clock. It finds no plan that needs two stars to change
// at once, unless each change is a gain alone.
//
// A change here is judged by `brawl-sim arena`, over enough games for its interval to settle the matter.
namespace brawl::ai {

/// The board with the launches that captains in the rivals' seats would make this turn.
Board anticipate(const Board& board, Side side, const Style& style);

/// The admiral's look-ahead: tries other plans than the captain's `launches` and gives the one that plays out best.
std::vector<Launch> improve(const Board& board, const Board& expected, Side side, const Style& style,
                            std::vector<Launch> launches, Dice& dice);

}  // namespace brawl::ai
