#pragma once

#include "server/host/house.hpp"

// A game's turn timer.
namespace brawl::host {

/// Gives the turn its whole time, or none if there is no timer.
void restart_clock(const House& house, Game& game);

/// Starts or stops the timer, by whether the game is paused and who is there.
void run_clock(const House& house, Game& game);

/// Leaves players time to reconnect, however near the deadline the server stopped.
void allow_for_restart(const House& house, Game& game);

std::optional<Time> deadline_of(const Game& game);
/// Nothing without a timer.
std::optional<Time> time_left(const House& house, const Game& game);

}  // namespace brawl::host
