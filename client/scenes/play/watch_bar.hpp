#pragma once

#include "client/scenes/lobby/server_context.hpp"

namespace brawl::client {

/// Pause and speed for a game that only AI seats play, a spectator's way to ask for a seat, and the way back to the
/// defeat screen.
void draw_watch_bar(ServerContext& server);

}  // namespace brawl::client
