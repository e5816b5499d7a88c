#pragma once

#include <span>
#include <string>

#include "server/engine/state.hpp"

namespace brawl::sim {

/// One turn as text: last turn's battles, then each seat's standing and orders.
std::string trace_turn(const engine::GameState& game, std::span<const Orders> orders);

}  // namespace brawl::sim
