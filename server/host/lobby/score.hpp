#pragma once

#include "server/host/core/game.hpp"

// The score between friends. Each result is a row of its own, so that any company can be tallied, however its members
// have come and gone.
namespace brawl::host {

/// Saves how a game has ended for its players, if it has several.
void record_results(Game& game, SeatSet winners);

/// Between those who are seated in this game. Nothing if no two of them have finished a game together.
std::optional<v1::Score> score_in(const Game& game, store::Database& database);

}  // namespace brawl::host
