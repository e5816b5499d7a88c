#pragma once

#include "server/host/core/game.hpp"

// A game's turn timer.
namespace brawl::host {

/// Gives the turn its whole time, or none if there is no timer.
void restart_clock(Game& game, Time now);

/// Starts or stops the timer, by whether the game is paused and who is there.
void run_clock(Game& game, Time now);

/// Leaves players time to reconnect, however near the deadline the server stopped.
void allow_for_restart(Game& game, Time now);

std::optional<Time> deadline_of(const Game& game);
/// Nothing without a timer.
std::optional<Time> time_left(const Game& game, Time now);

}  // namespace brawl::host
