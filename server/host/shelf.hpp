#pragma once

#include "server/host/house.hpp"

// Moves games between memory and the store.
namespace brawl::host {

/// Takes up every unfinished game's record, as at a start of the server.
void resume_games(House& house);

/// The game's record, from the store if it is over. Its contents may not be in memory.
std::expected<Game*, v1::Refusal> find_game(House& house, GameId id);

/// Brings the contents into memory. A game that cannot be read is marked as damaged and left alone.
Verdict load(House& house, Game& game);

/// Adds the record to the batch if it has changed.
void save_record(House& house, Game& game);

/// Frees what an unused game holds, and all of it if it is over.
void shelve(House& house, Game& game);

}  // namespace brawl::host
