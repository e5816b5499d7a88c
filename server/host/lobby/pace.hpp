#pragma once

#include "server/host/core/game.hpp"

// Whether a game is played tonight or over days, and when its turns end.
namespace brawl::host {

/// Applies the changes to the timer, the kind of game and its schedule.
Result<> change_pace(v1::GameSettings& settings, const v1::ChangeSettings& changes);

/// In a running game whose settings were `before`: gives the turn its new time, and tells the players.
void follow_change_of_pace(Game& game, const v1::GameSettings& before, const std::string& who);

}  // namespace brawl::host
