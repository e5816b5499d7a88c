#include "client/map/portraits/portrait.hpp"
#include "client/panels/panels.hpp"
#include "client/session/planning/budget.hpp"
#include "client/session/planning/order_list.hpp"

namespace brawl::client {
namespace {

void draw_prices(GameScreen& game) {
    const MarketRules& rules = game.rules().market;
    const Market& market = game.view().market;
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
        game.control.open(GameDialog::none);
        game.context.wanted_overlay = Overlay::graphs;
    }
}

void draw_trade(GameScreen& game) {
    const View& view = game.view();
    const MarketRules& rules = game.rules().market;
    int tons = game.orders().frontier.trade_tons;
    ui::caption("Your trade this turn");

    ui::figure("Reserve", tons_text(view.empire.ore) + " t");
    const int most_sold = static_cast<int>(std::min<Ore>(rules.max_tons, view.empire.ore / one_ton));
    const int most_bought = std::max(tons, most_tons_affordable(view, game.orders()));
    const std::string shown = tons == 0  ? "no trade"
                              : tons > 0 ? plural(tons, "buy {} ton", "buy {} tons")
                                         : plural(-tons, "sell {} ton", "sell {} tons");
    if (ui::stepper("tons", tons, {-most_sold, most_bought}, shown, {0, ui::control_height})) {
        game.control.order([&](Orders& all) { all.frontier.trade_tons = tons; }, "trade");
    }
    const Budget budget = budget_of(view, game.orders());
    ui::figure("Gold in hand", points_text(budget.in_hand));
    if (budget.other_orders > 0) ui::figure("Other orders", points_text(budget.other_orders));
    const std::string basis = fmt::format("At {} a ton, the price if no one else trades.", budget.price);
    if (tons >= 0) explained("Costs about", points_text(budget.purchase), basis);
    if (budget.held_back > 0) {
        explained("Held back", points_text(budget.held_back),
                  "A purchase must be covered at the last price too. What is not needed comes back.");
    }
    ui::figure("Gold left", points_text(std::max<Points>(0, budget.left)));
    if (tons < 0) explained("Next turn it brings about", points_text(budget.sale), basis);
    if (tons == most_bought && tons < rules.max_tons) {
        ui::paragraph("Your gold does not cover another ton.", Font::small, ink::warning);
    }
}

void draw_ore_use(GameScreen& game) {
    section("Which ships get Adamantine");
    const std::vector<std::string> uses(ore_use_names.begin(), ore_use_names.end());
    int use = static_cast<int>(game.planner().empire().ore_use);
    if (!ui::segments("use", use, uses)) return;
    const auto wanted = static_cast<OreUse>(use);
    game.control.order([&](Orders& all) {
        all.frontier.ore_use = wanted == game.view().empire.ore_use ? std::nullopt : std::optional(wanted);
    });
}

}  // namespace

void draw_market_page(GameScreen& game) {
    const float picture = ui::cramped() ? 0 : 280;
    const Vec half{(ui::room() - picture) / 2 - 36, 280};
    if (picture > 0) {
        const MarketRules& rules = game.rules().market;
        const int above = game.view().market.price - rules.base_price;
        const int span = above > 0 ? rules.import_price - rules.base_price : rules.base_price - rules.floor_price;
        draw_market_picture(ui::canvas(), ui::reserve({picture, picture}),
                            static_cast<float>(above) / static_cast<float>(std::max(1, span)));
        ui::tooltip("The balance tips toward the ore when it is dear.");
        ui::same_line(24);
    }
    {
        const ui::Region trade("trade", half);
        draw_trade(game);
    }
    ui::same_line(32);
    {
        const ui::Region prices("prices", half);
        draw_prices(game);
    }
    draw_ore_use(game);
}

}  // namespace brawl::client
