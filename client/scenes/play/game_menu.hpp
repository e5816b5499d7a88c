#pragma once

#include "client/scenes/lobby/server_context.hpp"

namespace brawl::client {

/// The menu over a game: settings, help, resigning and leaving, and what its host can change.
std::unique_ptr<Dialog> game_menu(ServerContext& server);

}  // namespace brawl::client
