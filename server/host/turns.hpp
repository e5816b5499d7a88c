#pragma once

#include "server/host/house.hpp"
#include "server/host/match.hpp"

namespace brawl::host {

/// Saves the turn and opens it for planning.
void begin_turn(House& house, Game& game, NewTurn turn);

Verdict submit_orders(House& house, Game& game, Client& client, const v1::SubmitOrders& request);

/// Forgets what a seat's player has planned, when the seat changes hands.
void clear_draft(House& house, Game& game, SeatId seat);

/// Does what is due in a running game, and says when something next will be.
std::optional<Time> advance(House& house, Game& game);

}  // namespace brawl::host
