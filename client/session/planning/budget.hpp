#pragma once

#include "shared/game/view.hpp"

namespace brawl::client {

/// Where the treasury's gold goes under a draft: `in_hand - other_orders - purchase - held_back` is `left`.
struct Budget {
    Points in_hand = 0;
    /// Defences, strikes and gifts.
    Points other_orders = 0;
    /// Of a ton, if no one else trades.
    int price = 0;
    Points purchase = 0;
    /// The rules want a purchase covered at the last price too, which may be higher. What is not needed comes back.
    Points held_back = 0;
    Points left = 0;
    /// Paid when the turn resolves, so too late to spend in it.
    Points sale = 0;
};

Budget budget_of(const View& view, const Orders& orders);

/// For a draft that trades. With a purchase it names all that is taken from the gold left.
std::string trade_terms(const Budget& budget);

/// The most tons that the gold covers beside the draft's other orders.
int most_tons_affordable(const View& view, const Orders& orders);

}  // namespace brawl::client
