#include <algorithm>
#include <cmath>

#include "server/ai/frontier/council.hpp"
#include "shared/game/frontier/prices.hpp"

namespace brawl::ai {
namespace {

/// Ore is bought for this many turns of building, and sold when there is more than for that many.
constexpr float turns_to_buy_for = 1.5F;
constexpr float turns_to_keep = 5;

/// The tons a turn that its shipyards could use, less those that its mines dig.
float ore_appetite(const Council& council) {
    const Board& board = council.board();
    const Setting& setting = *board.setting;
    const Power& power = council.campaign.power();
    const float usual_ship = 1.4F * setting.catalogue.ton_worth();
    float tons = 0;
    for (const Holding& holding : council.view.empire.holdings) {
        const Node node = setting.chart.node_of(holding.id);
        tons += board.building_rate(node) / usual_ship;
        if (power.debt == 0) tons -= setting.ore[node] * board.growth(council.campaign.side);
    }
    return tons;
}

/// The gold that a ton is worth in a ship.
float ton_in_gold(const Council& council) {
    return council.style.ore_bid * council.board().setting->catalogue.ton_worth() *
           static_cast<float>(council.rules().treasury.yield_percent) / 100;
}

void buy_ore(Council& council, int wanted) {
    const MarketRules& rules = council.rules().market;
    const auto price = [&](int tons) {
        return std::max(council.view.market.price, clearing_price(rules, council.view.market, tons));
    };
    int tons = std::min(wanted, rules.max_tons);
    while (tons > 0 && static_cast<float>(price(tons)) > ton_in_gold(council)) --tons;
    const int affordable = std::min(tons, council.gold / std::max(1, price(tons)));
    council.shortfall += (tons - affordable) * price(tons);
    council.gold -= affordable * price(tons);
    council.orders.frontier.trade_tons = affordable;
}

}  // namespace

void trade_ore(Council& council) {
    const MarketRules& rules = council.rules().market;
    if (!rules.enabled || !council.style.uses(System::market)) return;
    const View& view = council.view;
    const float appetite = ore_appetite(council);
    const float tons = council.campaign.power().tons;
    const auto lacking = static_cast<int>(std::ceil(appetite * turns_to_buy_for - tons));
    if (lacking > 0) buy_ore(council, lacking);

    const bool dear = static_cast<float>(selling_price(rules, view.market.price)) / one_point > ton_in_gold(council);
    const float kept = dear ? 0 : std::max(1.0F, appetite * turns_to_keep + council.style.ore_hoard);
    if (council.orders.frontier.trade_tons == 0 && tons > kept) {
        council.orders.frontier.trade_tons = -std::min(rules.max_tons, static_cast<int>(tons - kept));
    }

    // Scarce ore goes to the screen, which a ton improves most for its price.
    const bool scarce = tons + static_cast<float>(council.orders.frontier.trade_tons) < appetite * council.style.ration;
    const OreUse use = scarce ? OreUse::defence : OreUse::any;
    if (use != view.empire.ore_use) council.orders.frontier.ore_use = use;
}

}  // namespace brawl::ai
