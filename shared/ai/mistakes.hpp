#pragma once

#include "shared/ai/planner/planner.hpp"

// The mistakes that people make, for the levels below captain. Such a bot runs the captain's planner on a board that it
// has read wrongly, so it errs with a purpose and never stands still.
namespace brawl::ai {

/// Takes worse odds, flies further, forgets that stars get help, and heads for the middle of the galaxy.
Style overreaching(Style style);

/// The board as the bot reads it this turn; nothing if it makes no such mistakes. A wrong idea lasts some turns.
std::optional<Board> misread(const Board& board, Side side, const Style& style, Turn turn, std::uint64_t seed);

/// Makes one rival's stars seem worth far more than they are, and one of them most of all.
void fixate(Setting& setting, const Board& board, Side side, const Style& style, Turn turn, std::uint64_t seed);

}  // namespace brawl::ai
