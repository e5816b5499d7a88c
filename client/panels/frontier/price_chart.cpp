#include "client/panels/frontier/price_chart.hpp"

#include "client/panels/panels.hpp"

namespace brawl::client {
namespace {

/// Oldest first, and ending with the view's own.
std::vector<Market> recent_markets(GameScreen& game) {
    std::vector<Market> markets{game.view().market};
    for (Turn turn = game.view().turn - 1; const View* view = game.control.recent_turns().find(turn); --turn) {
        markets.push_back(view->market);
    }
    std::ranges::reverse(markets);
    return markets;
}

/// The least round step that is at least this large.
int round_price_step(float least) {
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (static_cast<float>(digit * power) >= least) return digit * power;
        }
    }
}

}  // namespace

void draw_price_chart(GameScreen& game, Rect box) {
    const std::vector<Market> markets = recent_markets(game);
    const int usual = game.rules().market.base_price;
    const auto [cheapest, dearest] = std::ranges::minmax(markets, {}, &Market::price);
    const float margin = 1 + static_cast<float>(usual) * 0.03F;
    const float low = static_cast<float>(std::min(usual, cheapest.price)) - margin;
    const float high = static_cast<float>(std::max(usual, dearest.price)) + margin;
    // The bars have a band of their own, below every price.
    const float band = std::floor((box.size().y - 16) * 0.22F);
    const float foot = box.max.y - 16;
    const Rect plot{box.min + Vec{34, 4}, {box.max.x - 70, foot - band - 6}};
    const auto y_of = [&](int price) { return std::lerp(plot.max.y, plot.min.y, (price - low) / (high - low)); };
    const float step = plot.size().x / std::max<float>(1, markets.size() - 1);
    const auto place_of = [&](std::size_t turn) {
        return Vec{plot.max.x - step * static_cast<float>(markets.size() - 1 - turn), y_of(markets[turn].price)};
    };
    ui::Canvas& on = ui::canvas();

    const int tick = round_price_step((high - low) * 22 / plot.size().y);
    for (int price = tick * static_cast<int>(std::ceil(low / tick)); price <= high; price += tick) {
        const float y = std::round(y_of(price));
        if (price != usual) on.AddRectFilled({plot.min.x, y}, {plot.max.x, y + 1}, ui::faded(ink::white, 0.06F));
        ui::draw_text(on, {plot.min.x - 8, y}, grouped(price), Font::caption, ink::muted, anchor::right);
    }

    int most_tons = 4;
    for (const Market& market : markets) most_tons = std::max(most_tons, market.bought + market.sold);
    for (std::size_t turn = 1; turn < markets.size(); ++turn) {
        const float height = band * (markets[turn].bought + markets[turn].sold) / most_tons;
        const float x = place_of(turn).x;
        const float half = std::min(5.0F, step * 0.3F);
        on.AddRectFilled({x - half, foot - height}, {x + half, foot}, ui::faded(ink::primary, 0.4F));
    }
    on.AddLine({plot.min.x, foot}, {plot.max.x, foot}, ink::edge);
    for (int dash = 0; dash * 9 + 4 < plot.size().x; ++dash) {
        const Vec start{plot.min.x + dash * 9, std::round(y_of(usual))};
        on.AddRectFilled(start, start + Vec{4, 1}, ink::faint);
    }
    ui::draw_text(on, {box.max.x, y_of(usual)}, fmt::format("usual {}", usual), Font::caption, ink::muted,
                  anchor::right);
    if (markets.size() > 1) {
        ui::draw_text(on, {plot.min.x, box.max.y}, fmt::format("turn {}", game.view().turn + 1 - markets.size()),
                      Font::caption, ink::muted, anchor::bottom_left);
        ui::draw_text(on, {plot.centre().x, box.max.y}, "bars: tons traded", Font::caption, ink::muted, anchor::bottom);
    }
    ui::draw_text(on, {plot.max.x, box.max.y}, "now", Font::caption, ink::muted, anchor::bottom);

    for (std::size_t turn = 0; turn < markets.size(); ++turn) on.PathLineTo(place_of(turn));
    on.PathStroke(ink::ore, 0, 2.2F);
    const Vec now = place_of(markets.size() - 1);
    ui::draw_glow(on, now, 15, ui::faded(ink::ore, 0.5F));
    on.AddCircleFilled(now, 4, ink::white);
}

}  // namespace brawl::client
