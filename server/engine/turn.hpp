#pragma once

#include <span>

#include "server/engine/state.hpp"

namespace brawl::engine {

/// Plays one turn of a game that is not over and leaves its news in `game.report`.
/// `orders` is by seat, and each list must have passed `check_orders` against that seat's view.
void resolve_turn(GameState& game, std::span<const Orders> orders);

}  // namespace brawl::engine
