#pragma once

#include "server/host/core/game.hpp"

// A game's turn timer. It counts on the server's clock, and a game over days also keeps its end by the calendar.
namespace brawl::host {

/// Gives the turn its whole time, or none if there is no timer.
void restart_clock(Game& game);

/// Starts or stops the timer, by whether the game is paused and who is there.
void run_clock(Game& game);

/// Leaves players time to reconnect, however near the deadline the server stopped or fell asleep.
void allow_for_restart(Game& game);

std::optional<Time> deadline_of(const Game& game);
/// Nothing without a timer.
std::optional<Time> time_left(const Game& game);

/// One deadline's time in a game over days. With no timer, a day.
Time period_of(const Game& game);

}  // namespace brawl::host
