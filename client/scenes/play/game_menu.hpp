#pragma once

#include "client/scenes/lobby/visit.hpp"

namespace brawl::client {

/// The menu over a game: settings, help, resigning and leaving, and what its host can change.
std::unique_ptr<Dialog> game_menu(Visit& visit);

/// Pause and speed for a game that only AI seats play, and a spectator's way to ask for a seat.
void draw_watch_bar(Visit& visit);

}  // namespace brawl::client
