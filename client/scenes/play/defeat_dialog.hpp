#pragma once

#include "client/scenes/lobby/server_context.hpp"

namespace brawl::client {

/// For a player who is out of a game that goes on: how it went, and what they can do now.
std::unique_ptr<Dialog> defeat_dialog(ServerContext& server);

}  // namespace brawl::client
