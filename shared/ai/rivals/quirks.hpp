#pragma once

#include "shared/ai/model/board.hpp"
#include "shared/ai/rivals/attitude.hpp"

namespace brawl::ai {

/// Marks the stars that a quirk keeps the bot from attacking, and hides the ships that it will not move. Changed
/// figures alone hardly show in a game, as the planner does much the same with any; a rule does.
void indulge(Quirk quirk, const View& view, const Relations& relations, Board& board);

}  // namespace brawl::ai
