#pragma once

#include "server/host/core/services.hpp"

// Brings a game's contents from the store into memory: at once if that is quick, and otherwise on a worker.
// A game that cannot be read is marked as damaged and left alone.
namespace brawl::host {

/// Says whether the game is loaded now. If a worker has to do it, the game is updated when that is done.
bool load(const GameServices& services, Game& game);

/// Has `then` answer the request once each of the games is loaded, damaged or deleted.
Verdict load_then(const GameServices& services, Request& request, const std::vector<Game*>& games,
                  std::function<Verdict(Request&)> then);

/// Refuses a game that `load_then` has left damaged or deleted.
Verdict check_loaded(const Game& game);

}  // namespace brawl::host
