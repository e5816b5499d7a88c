#pragma once

#include "server/ai/planner/planner.hpp"

namespace brawl::ai {

/// The admiral's look-ahead: tries other plans than the captain's `launches` and gives the one that plays out best.
std::vector<Launch> improve(const Board& board, Side side, const Style& style, std::vector<Launch> launches,
                            Dice& dice);

}  // namespace brawl::ai
