#pragma once

#include "client/session/own_servers.hpp"

namespace brawl::client {

/// Starts the game's server inside this program. No other part of the client sees the server's code.
Result<OwnServer> start_own_server(const std::filesystem::path& data, bool open_to_friends);

}  // namespace brawl::client
