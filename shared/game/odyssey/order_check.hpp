#pragma once

#include "shared/game/view.hpp"

namespace brawl {

/// The part of `check_orders` for cards, designs, spells and recalls.
Result<> check_odyssey_orders(const View& view, const Orders& orders);

/// Why this fleet cannot turn back.
Result<> check_recall(const View& view, FleetId fleet);
/// The turns of the flight home for a fleet that has flown this many.
int turns_back(const Ruleset& rules, const Lore& lore, int flown);

}  // namespace brawl
