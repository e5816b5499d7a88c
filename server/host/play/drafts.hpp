#pragma once

#include "server/host/core/game.hpp"
#include "server/host/core/request.hpp"

// The orders that players have sent for the turn being planned.
namespace brawl::host {

Verdict submit_orders(Game& game, Request& request, const v1::SubmitOrders& message);

/// Forgets what a seat's player has planned, when the seat changes hands.
void clear_draft(Game& game, SeatId seat);

}  // namespace brawl::host
