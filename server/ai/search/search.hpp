#pragma once

#include "server/ai/planner/planner.hpp"

namespace brawl::ai {

/// An admiral's version of a style, which leans on its look-ahead.
Style seasoned(Style style);

/// The board with the launches that captains in the rivals' seats would make this turn.
Board anticipate(const Board& board, Side side, const Style& style);

/// The admiral's look-ahead: tries other plans than the captain's `launches` and gives the one that plays out best.
std::vector<Launch> improve(const Board& board, const Board& expected, Side side, const Style& style,
                            std::vector<Launch> launches, Dice& dice);

}  // namespace brawl::ai
