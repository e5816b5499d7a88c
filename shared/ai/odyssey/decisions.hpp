#pragma once

#include "shared/ai/planner/campaign.hpp"

// The decisions of `odyssey`'s systems, in the order that a turn takes them. Each does nothing while its system is off
// or the style ignores it.
namespace brawl::ai {

// appraisal.cpp
/// Puts a worth on finds, lairs, gates, wells and beacons.
void appraise_odyssey(const View& view, Setting& setting, Board& board, Style& style);

// discoveries.cpp
/// Keeps a card, designs a ship against what it has seen, and chooses what its shipyards build.
void make_discoveries(const View& view, const Style& style, std::uint64_t seed, Orders& orders);

// spells.cpp
/// The spells that change what can be planned: far sight, ward, storm and gate. They are written into the board.
void cast_before_planning(const View& view, Setting& setting, Board& board, const Style& style, Orders& orders);
/// Those that help the moves in `orders`: cloak and haste.
void cast_on_moves(const View& view, const Campaign& campaign, Orders& orders);
void recall_lost_causes(const View& view, const Campaign& campaign, Orders& orders);

}  // namespace brawl::ai
