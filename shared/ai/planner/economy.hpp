#pragma once

#include "shared/ai/planner/campaign.hpp"

namespace brawl::ai {

/// Whether the side would buy garrisons if a star depended on it.
bool would_buy_garrisons(const Board& board, Side side, const Style& style);
/// Whether a battle of this turn calls for garrisons that the side lacks. They guard at once, so it waits till then.
bool needs_garrisons(const Board& board, Side side, const Style& style, std::span<const Launch> launches);

/// Gives each shipyard the class to work on that keeps the mix of the fleet that its ships will join.
void choose_classes(const Campaign& campaign, std::vector<ShipClass>& by_node);

}  // namespace brawl::ai
