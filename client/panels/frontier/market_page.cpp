#include "client/panels/panels.hpp"
#include "client/session/planning/order_list.hpp"
#include "shared/game/frontier/prices.hpp"
#include "shared/game/order_check.hpp"

namespace brawl::client {
namespace {

void draw_prices(Board& board) {
    const MarketRules& rules = board.rules().market;
    const Market& market = board.view().market;
    ui::caption("Adamantine");
    explained(
        "Last price", fmt::format("{} gold a ton", market.price),
        fmt::format("Each ton of net demand moves it by {}. It drifts back to {}.", rules.step, rules.base_price));
    const auto span = static_cast<float>(std::max(1, rules.import_price - rules.floor_price));
    ui::bar((market.price - rules.floor_price) / span, ink::ore);
    explained("Limits", fmt::format("{} to {}", rules.floor_price, rules.import_price),
              "Imports from the home world cap the price.");
    explained("Last turn", fmt::format("{} t bought, {} t sold", market.bought, market.sold), "By all seats together.");
    ui::paragraph(
        fmt::format("All of a turn's trades clear at one price. A seller gets {}% less than it, and a buyer as many "
                    "tons as the gold covers.",
                    rules.spread_percent),
        Font::small);
    if (small_button("Graphs of price and volume", 0, "")) {
        board.dialog = BoardDialog::none;
        board.context.wanted_overlay = Overlay::graphs;
    }
}

void draw_trade(Board& board) {
    const View& view = board.view();
    const MarketRules& rules = board.rules().market;
    int tons = board.orders().frontier.trade_tons;
    ui::caption("Your trade this turn");
    ui::figure("Gold left", points_text(free_gold(view, board.orders())));
    ui::figure("Reserve", tons_text(view.empire.ore) + " t");
    const int most_sold = static_cast<int>(std::min<Ore>(rules.max_tons, view.empire.ore / one_ton));
    const std::string shown =
        tons == 0 ? "no trade" : fmt::format("{} {}", tons > 0 ? "buy" : "sell", counted(std::abs(tons), "ton"));
    if (ui::stepper("tons", tons, {-most_sold, rules.max_tons}, shown, {0, ui::control_height})) {
        board.order([&](Orders& all) { all.frontier.trade_tons = tons; }, "trade");
    }
    const int price = clearing_price(rules, view.market, tons);
    const Points gold = tons > 0 ? Points{price} * one_point * tons : selling_price(rules, price) * -tons;
    explained(
        tons < 0 ? "Brings about" : "Costs about", points_text(gold) + " gold",
        fmt::format("At {} a ton, the price if no one else trades. Your gold is checked at the last price.", price));
}

void draw_ore_use(Board& board) {
    section("Which ships get Adamantine");
    const std::vector<std::string> uses(ore_use_names.begin(), ore_use_names.end());
    int use = static_cast<int>(board.planner.empire().ore_use);
    if (!ui::segments("use", use, uses)) return;
    const auto wanted = static_cast<OreUse>(use);
    board.order([&](Orders& all) {
        all.frontier.ore_use = wanted == board.view().empire.ore_use ? std::nullopt : std::optional(wanted);
    });
}

}  // namespace

void draw_market_page(Board& board) {
    const Vec half{ui::room() / 2 - 24, 230};
    {
        const ui::Region trade("trade", half);
        draw_trade(board);
    }
    ui::same_line(32);
    {
        const ui::Region prices("prices", half);
        draw_prices(board);
    }
    draw_ore_use(board);
}

}  // namespace brawl::client
