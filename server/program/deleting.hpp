#pragma once

#include "server/app/data_folder.hpp"

// The commands that delete games. They work with the server running or stopped, and on a full disk.
namespace brawl::app {

/// On a terminal it asks before it deletes a running game, unless it is `sure`.
Result<> delete_game(const DataFolder& folder, store::GameId game, bool sure);

/// Deletes the games that ended at least this long ago.
Result<> prune(const DataFolder& folder, std::chrono::days age, bool dry_run, bool json);

}  // namespace brawl::app
