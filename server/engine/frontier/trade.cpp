#include "server/engine/frontier/steps.hpp"
#include "shared/game/frontier/prices.hpp"

namespace brawl::engine {
namespace {

/// Finds the one price of the turn. Buyers who cannot pay it give up a ton at a time, which lowers it for all.
int settle_price(const GameState& game, std::array<int, max_seats>& tons) {
    for (;;) {
        int net = 0;
        for (const int order : tons) net += order;
        const int price = clearing_price(game.rules->market, game.market, net);
        bool affordable = true;
        for (const SeatId seat : seat_ids(game)) {
            if (tons[index(seat)] * one_point * price <= game[seat].empire.gold) continue;
            --tons[index(seat)];
            affordable = false;
        }
        if (affordable) return price;
    }
}

void clear_market(GameState& game, std::span<const Orders> orders) {
    if (!game.rules->market.enabled) return;
    std::array<int, max_seats> tons{};
    for (const SeatId seat : seat_ids(game)) tons[index(seat)] = orders[index(seat)].frontier.trade_tons;
    game.market = {.price = settle_price(game, tons)};
    for (const SeatId seat : seat_ids(game)) {
        const int bought = tons[index(seat)];
        if (orders[index(seat)].frontier.trade_tons == 0) continue;
        Empire& empire = game[seat].empire;
        empire.ore += bought * one_ton;
        empire.gold -= bought * (bought > 0 ? game.market.price * one_point
                                            : selling_price(game.rules->market, game.market.price));
        (bought > 0 ? game.market.bought : game.market.sold) += std::abs(bought);
        game.report.events.push_back({.kind = EventKind::traded, .seat = seat, .amount = bought});
    }
}

void give_gifts(GameState& game, std::span<const Orders> orders) {
    for (const SeatId seat : seat_ids(game)) {
        for (const Gift& gift : orders[index(seat)].frontier.gifts) {
            game[seat].empire.gold -= gift.gold * one_point;
            game[seat].empire.ore -= gift.tons * one_ton;
            game[gift.to].empire.gold += gift.gold * one_point;
            game[gift.to].empire.ore += gift.tons * one_ton;
            if (gift.gold > 0) game.report.events.push_back({EventKind::gold_received, gift.to, {}, seat, gift.gold});
            if (gift.tons > 0) game.report.events.push_back({EventKind::ore_received, gift.to, {}, seat, gift.tons});
        }
    }
}

}  // namespace

void trade(GameState& game, std::span<const Orders> orders) {
    give_gifts(game, orders);
    clear_market(game, orders);
}

}  // namespace brawl::engine
