#pragma once

#include "client/panels/game_screen.hpp"

namespace brawl::client {

/// The price of Adamantine as a line over the recent turns, against its usual price, with the tons traded as bars.
void draw_price_chart(GameScreen& game, Rect box);

}  // namespace brawl::client
