#pragma once

#include "shared/ai/planner/campaign.hpp"

// Gold, defences and retreat as a rollout plays them: in rough, and alike for every seat.
namespace brawl::ai {

/// Spends a side's gold on a minefield where a fleet is coming, and on a fortress where most ships face it. They stand
/// at once. Gives the share of its output that it mints this turn.
float fortify(Board& board, const Campaign& campaign);

/// What gold, and a star's defences, cost in points of output.
float worth_of_gold(const Ruleset& rules, float gold);
float worth_of_defences(const Ruleset& rules, const Post& post);

/// The share of a fleet that gets away from a battle which it loses at this star.
float share_that_escapes(const Board& board, Node node);
/// That part of the fleet on its way to its owner's nearest star; nothing if it has none nearby.
std::optional<Flight> fall_back(const Board& board, const Flight& beaten);

}  // namespace brawl::ai
