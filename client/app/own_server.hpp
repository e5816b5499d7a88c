#pragma once

#include "client/session/own_servers.hpp"
#include "client/stage/context.hpp"

namespace brawl::client {

/// Starts the game's server inside this program. No other part of the client sees the server's code.
/// The settings give the webhook and the port for friends; any free port serves if that is busy, and for playing alone.
Result<OwnServer> start_own_server(const std::filesystem::path& data, ServerUse use, Context& context);

}  // namespace brawl::client
