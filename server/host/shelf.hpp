#pragma once

#include "server/host/house.hpp"
#include "server/record/state_codec.hpp"

// Moves games between memory and the store.
namespace brawl::host {

/// Takes up every unfinished game's record, as at a start of the server.
void resume_games(House& house);

/// The game's record, from the store if it is over. Its contents may not be in memory.
std::expected<Game*, v1::Refusal> find_game(House& house, GameId id);

/// Whether `load` would hold up other games, unless it is given the result of `read_ahead`.
bool is_slow_to_load(const Game& game);

/// The slow part of loading a game that has started, which any thread may do. Nothing if it fails.
std::optional<record::Foundation> read_ahead(const std::filesystem::path& database_file, GameId id);

/// Brings the contents into memory. A game that cannot be read is marked as damaged and left alone.
Verdict load(House& house, Game& game, const std::optional<record::Foundation>& ahead = std::nullopt);

/// Adds the record to the batch if it has changed.
void save_record(House& house, Game& game);

/// Frees what an unused game holds, and all of it if it is over.
void shelve(House& house, Game& game);

}  // namespace brawl::host
