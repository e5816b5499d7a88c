#pragma once

#include "client/panels/game_screen.hpp"

namespace brawl::client {

/// A button for each duty, and beside it one that leaves it on. Nothing where the host has switched officers off.
void draw_officers(GameScreen& game);

/// The duties left on are the player's setting, and so stay on from game to game.
Duties duties_in(const Settings& settings);
void keep_duties(Duties duties, Settings& settings);

}  // namespace brawl::client
