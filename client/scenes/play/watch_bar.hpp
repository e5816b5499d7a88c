#pragma once

#include "client/scenes/lobby/visit.hpp"

namespace brawl::client {

/// Pause and speed for a game that only AI seats play, and a spectator's way to ask for a seat.
void draw_watch_bar(Visit& visit);

}  // namespace brawl::client
