#pragma once

#include "client/session/game_info.hpp"

namespace brawl::client {

/// The score between the game's players, in the open panel. It takes no room until they have one.
void draw_scoreboard(const GameInfo& info);

}  // namespace brawl::client
