#pragma once

#include "client/profile/player_record.hpp"
#include "client/session/game_info.hpp"
#include "shared/game/view.hpp"

namespace brawl::client {

/// The game as the player's record keeps it, once it is over for them. Nothing for one that sets no record: one that
/// they only watch, or a practice game.
std::optional<PlayedGame> played_game(const View& view, const GameInfo& info, Date now);

}  // namespace brawl::client
