#pragma once

#include "shared/game/view.hpp"

namespace brawl {

/// The one check of a turn's orders, for client, server and bots. Orders that pass always resolve.
Result<> check_orders(const View& view, const Orders& orders);

/// Why no fleet may fly between these stars, whatever its ships.
Result<> check_route(const View& view, StarId from, StarId to);

/// The ships at an own star that these orders and the standing ones leave free.
Ships free_ships(const View& view, const Orders& orders, StarId star);

/// The gold that these orders leave, with purchases of ore counted at today's price.
Points free_gold(const View& view, const Orders& orders);

}  // namespace brawl
