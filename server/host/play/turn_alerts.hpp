#pragma once

#include "server/host/core/game.hpp"

namespace brawl::host {

/// Raises what the friends of a game over days have not been told yet, and says when there may next be something.
/// The game's record notes each alert, and an alert is posted once that note is on disk, so a restart repeats none.
std::optional<Time> raise_alerts(Game& game, std::vector<alerts::Alert>& raised);

/// For a change that no one would expect who has read this turn's posts, such as a deadline after a holiday.
void repeat_turn_alert(Game& game);

}  // namespace brawl::host
