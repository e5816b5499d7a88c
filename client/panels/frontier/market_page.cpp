#include "client/map/ship_art.hpp"
#include "client/panels/frontier/price_chart.hpp"
#include "client/panels/panels.hpp"
#include "client/panels/tiles.hpp"
#include "client/session/planning/budget.hpp"
#include "client/session/planning/order_list.hpp"
#include "client/ui/control_list.hpp"

namespace brawl::client {
namespace {

constexpr float trade_height = 62;
constexpr float ore_use_height = 52;
/// What the trade and the uses of ore take, with their captions.
constexpr float market_controls_height = trade_height + ore_use_height + 70;

void draw_last_price(GameScreen& game, Vec corner) {
    const Market& market = game.view().market;
    ui::Canvas& on = ui::canvas();
    const Rect price = ui::draw_text(on, corner, grouped(market.price), Font::title, ink::ore);
    ui::list_control("Last price", price, ui::Listed::text, fmt::format("{} gold a ton", market.price));
    const Vec pen = price.at(anchor::right) + Vec{10, 0};
    const Rect unit_name = ui::draw_text(on, pen, "gold a ton", Font::label, ink::text, anchor::bottom_left);
    ui::draw_text(on, pen, fmt::format("{} t bought, {} t sold last turn", market.bought, market.sold), Font::small,
                  ink::muted);
    const View* before = game.control.recent_turns().find(game.view().turn - 1);
    const int change = before != nullptr ? market.price - before->market.price : 0;
    if (change == 0) return;
    const Vec mark = unit_name.at(anchor::right) + Vec{16, 0};
    ui::draw_icon(on, mark, 5, change > 0 ? ui::Icon::up : ui::Icon::down, ink::warning);
    ui::draw_text(on, mark + Vec{9, 0}, grouped(std::abs(change)), Font::label, ink::warning, anchor::left);
}

void draw_prices(GameScreen& game, float height) {
    const MarketRules& rules = game.rules().market;
    const Vec corner = ImGui::GetCursorScreenPos();
    const Rect box{corner, corner + Vec{ui::room(), height}};
    draw_tile(box, ink::ore);
    draw_last_price(game, box.min + Vec{16, 9});
    ImGui::BeginGroup();
    constexpr float link_width = 196;
    ImGui::SetCursorScreenPos({box.max.x - link_width - 12, box.min.y + 14});
    if (small_button("Graphs of price and volume", link_width, "")) {
        game.control.open(GameDialog::none);
        game.context.wanted_overlay = Overlay::graphs;
    }
    ImGui::SetCursorScreenPos(box.min + Vec{0, 54});
    const Rect chart = ui::reserve(box.size() - Vec{0, 54});
    ui::tooltip(
        fmt::format("Each ton of net demand moves the price by {}, and it drifts back to {}. It never falls "
                    "below {}, and imports from the home world cap it at {}.",
                    rules.step, rules.base_price, rules.floor_price, rules.import_price));
    ImGui::EndGroup();
    draw_price_chart(game, {chart.min + Vec{16, 0}, chart.max - Vec{12, 8}});
}

std::string gold_account(const Budget& budget) {
    std::string lines = "Gold in hand: " + points_text(budget.in_hand);
    if (budget.other_orders > 0) lines += "\nOther orders: " + points_text(budget.other_orders);
    if (budget.purchase > 0) lines += "\nThis trade: about " + points_text(budget.purchase);
    if (budget.held_back > 0) {
        lines += fmt::format(
            "\nHeld back: {}. A purchase must be covered at the last price too. What is not needed comes back.",
            points_text(budget.held_back));
    }
    return lines;
}

void draw_trade_stepper(GameScreen& game, const Budget& budget, float width) {
    const View& view = game.view();
    const MarketRules& rules = game.rules().market;
    const int ordered = game.orders().frontier.trade_tons;
    const int most_sold = static_cast<int>(std::min<Ore>(rules.max_tons, view.empire.ore / one_ton));
    const int most_bought = std::max(ordered, most_tons_affordable(view, game.orders()));
    const bool short_of_gold = ordered == most_bought && ordered < rules.max_tons;
    const std::string shown = ordered == 0  ? "no trade"
                              : ordered > 0 ? plural(ordered, "buy {} ton", "buy {} tons")
                                            : plural(-ordered, "sell {} ton", "sell {} tons");
    std::string terms = ordered == 0 ? "− sells, + buys" : trade_terms(budget);
    if (short_of_gold) terms += " · no gold for more";

    const Vec corner = ImGui::GetCursorScreenPos();
    if (int tons = ordered; ui::stepper("tons", tons, {-most_sold, most_bought}, shown, {width, trade_height})) {
        game.control.order([&](Orders& all) { all.frontier.trade_tons = tons; }, "trade");
    }
    const Rect line{corner + Vec{0, trade_height - 22}, corner + Vec{width, trade_height - 4}};
    ui::tooltip(
        fmt::format("At {} a ton, the price if no one else trades. All of a turn’s trades clear at one price. A "
                    "seller gets {}% less than it, and a buyer as many tons as the gold covers.",
                    budget.price, rules.spread_percent));
    ui::draw_text(ui::canvas(), line.centre(), ui::fitted(terms, Font::small, width - 12), Font::small,
                  short_of_gold  ? ink::warning
                  : ordered == 0 ? ink::muted
                                 : ink::text,
                  anchor::centre);
    ui::list_control("terms", line, ui::Listed::text, terms);
}

void draw_trade(GameScreen& game) {
    const Ore reserve = game.view().empire.ore;
    const int tons = game.orders().frontier.trade_tons;
    const Budget budget = budget_of(game.view(), game.orders());
    const Points before = budget.in_hand - (tons > 0 ? budget.other_orders : 0);
    const float side = std::floor(ui::room() * 0.3F);
    section("Your trade this turn");
    draw_headline(
        {Symbol::ore, ink::ore, tons == 0 ? "Reserve" : "Reserve after it", tons_text(reserve + tons * one_ton) + " t",
         tons == 0 ? "" : fmt::format("from {} t", tons_text(reserve)),
         "Your Adamantine, without what is mined and used in this turn."},
        {side, trade_height});
    ui::same_line(14);
    draw_trade_stepper(game, budget, ui::room() - side - 14);
    ui::same_line(14);
    draw_headline({Symbol::gold, ink::warning, "Gold left", points_text(std::max<Points>(0, budget.left)),
                   budget.left == before ? "" : "of " + points_text(before), gold_account(budget)},
                  {side, trade_height});
}

/// The ships that the use puts ore into, or else the ore itself.
void draw_ore_use_picture(const GameScreen& game, OreUse use, Vec centre) {
    const auto draw = [&](ShipClass ship_class, Vec place, float radius) {
        const ShipTypeIndex type = type_to_build(game.rules(), ship_class, std::numeric_limits<Ore>::max());
        draw_ship_art(ui::canvas(), place, radius, look_of(game.rules().ships[type]), game.view().seat);
    };
    switch (use) {
        case OreUse::attack: return draw(ShipClass::attack, centre, 19);
        case OreUse::defence: return draw(ShipClass::defence, centre, 19);
        case OreUse::save: return draw_symbol(ui::canvas(), centre, 15, Symbol::ore, ink::ore);
        case OreUse::any:
            draw(ShipClass::attack, centre + Vec{5, -10}, 13);
            draw(ShipClass::defence, centre + Vec{-3, 10}, 13);
    }
}

void draw_ore_use(GameScreen& game) {
    section("Which ships get Adamantine");
    const float width = ui::share_of_room(ore_use_names.size());
    for (std::size_t place = 0; place < ore_use_names.size(); ++place) {
        const ui::Scope scope(place);
        const auto use = static_cast<OreUse>(place);
        const bool chosen = use == game.planner().empire().ore_use;
        if (place > 0) ui::same_line();
        const ui::Touch tile = ui::touch("use", {width, ore_use_height}, {.words = ore_use_names[place]});
        draw_tile(tile.box, chosen ? ink::primary : ink::faint, chosen || tile.hovered);
        draw_ore_use_picture(game, use, tile.box.at(anchor::left) + Vec{36, 0});
        ui::draw_text(ui::canvas(), tile.box.at(anchor::left) + Vec{66, 0}, ore_use_names[place], Font::strong,
                      chosen ? ink::text : ink::muted, anchor::left);
        if (chosen)
            ui::draw_icon(ui::canvas(), tile.box.at(anchor::top_right) + Vec{-14, 13}, 5, ui::Icon::tick, ink::text);
        if (!tile.pressed || chosen) continue;
        game.control.order([&](Orders& all) {
            all.frontier.ore_use = use == game.view().empire.ore_use ? std::nullopt : std::optional(use);
        });
    }
}

}  // namespace

void draw_market_page(GameScreen& game) {
    const float height = std::max(130.0F, std::floor(ImGui::GetWindowHeight()) - 8 - market_controls_height);
    draw_prices(game, height);
    draw_trade(game);
    draw_ore_use(game);
}

}  // namespace brawl::client
