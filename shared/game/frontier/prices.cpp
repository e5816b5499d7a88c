#include "shared/game/frontier/prices.hpp"

namespace brawl {

int clearing_price(const MarketRules& rules, const Market& market, int net_tons) {
    // The gap rounds toward zero, so the price does get all the way back.
    const int drifted = rules.base_price + (market.price - rules.base_price) * (100 - rules.drift_percent) / 100;
    return std::clamp(drifted + rules.step * net_tons, rules.floor_price, rules.import_price);
}

Points selling_price(const MarketRules& rules, int price) {
    return price * one_point * (100 - rules.spread_percent) / 100;
}

}  // namespace brawl
