#pragma once

#include "shared/ai/planner/planner.hpp"

namespace brawl::ai {

/// A casual player's version of a style: it sends more than it needs, likes a sure thing, and forgets that stars get
/// help.
Style casual(Style style);

/// Takes out of a board what the player fails to notice this turn: some stars' ships, and attacks that are still
/// some way off. It gets round to every star in time, and the fewer it has the sooner.
Board overlook(Board board, Side side, const Style& style, Turn turn, Dice& dice);

}  // namespace brawl::ai
