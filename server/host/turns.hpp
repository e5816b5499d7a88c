#pragma once

#include "server/host/house.hpp"

namespace brawl::host {

/// A match at the start of the turn that this state plans.
Match open_match(engine::GameState state, Time now);

/// Saves the match's state as a new turn and opens that turn for planning.
void begin_turn(House& house, Game& game, const v1::SavedTurn& cause);

Verdict submit_orders(House& house, Game& game, Client& client, const v1::SubmitOrders& request);

/// Forgets what a seat's player has planned, when the seat changes hands.
void clear_draft(House& house, Game& game, SeatId seat);

/// Does what is due in a running game, and says when something next will be.
std::optional<Time> advance(House& house, Game& game);

}  // namespace brawl::host
