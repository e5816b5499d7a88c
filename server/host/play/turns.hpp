#pragma once

#include "server/host/core/services.hpp"
#include "server/host/play/current_turn.hpp"

namespace brawl::host {

/// Saves the turn and opens it for planning.
void begin_turn(Game& game, NewTurn turn, Time now);

/// Does what is due in a running game, and says when something next will be.
std::optional<Time> advance(const GameServices& services, Game& game);

}  // namespace brawl::host
