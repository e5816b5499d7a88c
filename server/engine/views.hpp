#pragma once

#include "server/engine/state.hpp"

namespace brawl::engine {

/// What a seat may know, with its allies' scanning.
View view_for(const GameState& game, SeatId seat);

/// What every seat knows: the standings, the outline and public news, and no star or fleet.
View public_view(const GameState& game);

/// Every star, fleet and battle. Only for games that are over or have no human seat.
View full_view(const GameState& game);

}  // namespace brawl::engine
