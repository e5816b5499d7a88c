#pragma once

#include "client/panels/game_screen.hpp"

// The pointer on the map, between the window and the controller.
namespace brawl::client {

/// Tells the controller what the pointer is on and what its buttons did, and steers the camera. Gives what to light up.
Pick read_pointer(GameScreen& game);
/// The line being dragged, the selection box, or the sentry being placed.
void draw_gesture(GameScreen& game);

}  // namespace brawl::client
