#include <algorithm>
#include <cmath>

#include "shared/ai/frontier/systems.hpp"
#include "shared/game/frontier/prices.hpp"

namespace brawl::ai {
namespace {

/// Ore is bought for this many turns of building, and sold when there is more than for that many.
constexpr float turns_to_buy_for = 1.5F;
constexpr float turns_to_keep = 5;

/// The tons a turn that its shipyards could use, less those that its mines dig.
float ore_appetite(const SystemsPlan& systems) {
    const Board& board = systems.board();
    const Setting& setting = *board.setting;
    const Power& power = systems.campaign.power();
    const float usual_ship = 1.4F * setting.catalogue.ton_worth();
    float tons = 0;
    for (const Holding& holding : systems.view.empire.holdings) {
        const Node node = setting.chart.node_of(holding.id);
        tons += board.building_rate(node) / usual_ship;
        if (power.debt == 0) tons -= setting.ore[node] * board.growth(systems.campaign.side);
    }
    return tons;
}

/// The gold that a ton is worth in a ship.
float ton_in_gold(const SystemsPlan& systems) {
    return systems.style.ore_bid * systems.board().setting->catalogue.ton_worth() *
           static_cast<float>(systems.rules().treasury.yield_percent) / 100;
}

void buy_ore(SystemsPlan& systems, int wanted) {
    const MarketRules& rules = systems.rules().market;
    const auto price = [&](int tons) {
        return std::max(systems.view.market.price, clearing_price(rules, systems.view.market, tons));
    };
    int tons = wanted;
    while (tons > 0 && static_cast<float>(price(tons)) > ton_in_gold(systems)) --tons;
    const int affordable = std::min(tons, systems.gold / std::max(1, price(tons)));
    systems.shortfall += (tons - affordable) * price(tons);
    systems.gold -= affordable * price(tons);
    systems.orders.frontier.trade_tons = affordable;
}

}  // namespace

void trade_ore(SystemsPlan& systems) {
    const MarketRules& rules = systems.rules().market;
    if (!rules.enabled || !systems.style.uses(System::market)) return;
    const View& view = systems.view;
    const float appetite = ore_appetite(systems);
    const float tons = systems.campaign.power().tons;
    const auto most = static_cast<float>(rules.max_tons);
    const auto lacking = static_cast<int>(std::clamp(std::ceil(appetite * turns_to_buy_for - tons), 0.0F, most));
    if (lacking > 0) buy_ore(systems, lacking);

    const bool dear = static_cast<float>(selling_price(rules, view.market.price)) / one_point > ton_in_gold(systems);
    const float kept = dear ? 0 : std::max(1.0F, appetite * turns_to_keep + systems.style.ore_hoard);
    if (systems.orders.frontier.trade_tons == 0 && tons > kept) {
        systems.orders.frontier.trade_tons = -static_cast<int>(std::min(most, tons - kept));
    }

    // Scarce ore goes to the screen, which a ton improves most for its price.
    const bool scarce = tons + static_cast<float>(systems.orders.frontier.trade_tons) < appetite * systems.style.ration;
    const OreUse use = scarce ? OreUse::defence : OreUse::any;
    if (use != view.empire.ore_use) systems.orders.frontier.ore_use = use;
}

}  // namespace brawl::ai
