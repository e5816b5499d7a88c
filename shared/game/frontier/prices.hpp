#pragma once

#include "shared/game/frontier/types.hpp"

namespace brawl {

/// This turn's price for a ton if all seats together buy `net_tons` more than they sell.
int clearing_price(const MarketRules& rules, const Market& market, int net_tons);

/// What a seller gets for a ton at that price.
Points selling_price(const MarketRules& rules, int price);

}  // namespace brawl
