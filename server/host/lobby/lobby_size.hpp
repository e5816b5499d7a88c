#pragma once

#include "server/host/core/game.hpp"

// A lobby grows with those who come, and gives those seats up again when they go.
namespace brawl::host {

/// Sees that a seat is free. If the galaxy can have no more, those in the lobby are told who was turned away.
Verdict make_room_for(Game& game, Client& client);
void give_up_added_seat(Game& game);

}  // namespace brawl::host
