#pragma once

#include "shared/ai/planner/campaign.hpp"

namespace brawl::ai {

/// Plans one side's flights for a turn and leaves them in `campaign.launches`.
void plan(Campaign& campaign, const Board& board, Side side, const Style& style);

/// The plan around some launches that are settled. One to its own star keeps those ships there.
std::vector<Launch> plan_around(Board board, Side side, const Style& style, std::span<const Launch> fixed);

// Its steps, in order.

/// Finds the side's stars, its reserves and its targets.
void survey(Campaign& campaign, const Board& board, Side side, const Style& style);
/// Keeps back what each threat needs, calls for help that can come in time, and gives up lost causes.
void defend(Campaign& campaign);
/// Takes targets in order of payback while ships last.
void attack(Campaign& campaign);
/// Moves the ships left over toward the front.
void deploy(Campaign& campaign);

}  // namespace brawl::ai
