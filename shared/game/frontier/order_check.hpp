#pragma once

#include "shared/game/view.hpp"

namespace brawl {

Result<> check_own_star(const View& view, StarId star);

/// The part of `check_orders` for the optional systems.
Result<> check_frontier_orders(const View& view, const Orders& orders);

/// The gold that defences, strikes and gifts take, before the market.
Points gold_spent(const Ruleset& rules, const FrontierOrders& orders);

/// How many defences of a kind the seat has or is building: in all for sentries, otherwise at `star`.
int defences_owned(const View& view, Defence kind, StarId star);

}  // namespace brawl
