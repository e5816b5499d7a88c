#include "client/session/planning/budget.hpp"

#include <fmt/format.h>

#include "client/session/words/wording.hpp"
#include "shared/game/frontier/order_check.hpp"
#include "shared/game/frontier/prices.hpp"
#include "shared/game/order_check.hpp"

namespace brawl::client {

Budget budget_of(const View& view, const Orders& orders) {
    const MarketRules& market = view.rules->market;
    const int tons = orders.frontier.trade_tons;
    Budget budget{.in_hand = view.empire.gold, .other_orders = gold_spent(*view.rules, orders.frontier)};
    if (market.enabled) budget.price = clearing_price(market, view.market, tons);
    if (tons > 0) budget.purchase = one_point * budget.price * tons;
    if (tons < 0) budget.sale = selling_price(market, budget.price) * -tons;
    const Points expected = budget.in_hand - budget.other_orders - budget.purchase;
    budget.left = std::min(expected, free_gold(view, orders));
    budget.held_back = expected - budget.left;
    return budget;
}

std::string trade_terms(const Budget& budget) {
    if (budget.sale > 0) return fmt::format("Brings about {} next turn", points_text(budget.sale));
    const std::string cost = "Costs about " + points_text(budget.purchase);
    return budget.held_back > 0 ? fmt::format("{}, {} more held back", cost, points_text(budget.held_back)) : cost;
}

int most_tons_affordable(const View& view, const Orders& orders) {
    Orders trial{.frontier = orders.frontier};
    int covered = 0;
    for (int too_many = view.rules->market.max_tons + 1; covered + 1 < too_many;) {
        const int tons = trial.frontier.trade_tons = (covered + too_many) / 2;
        (budget_of(view, trial).left >= 0 ? covered : too_many) = tons;
    }
    return covered;
}

}  // namespace brawl::client
