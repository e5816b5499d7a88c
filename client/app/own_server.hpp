#pragma once

#include "client/session/own_servers.hpp"

namespace brawl::client {

/// Starts the game's server inside this program. No other part of the client sees the server's code.
/// `port` is for friends; any free one serves if it is busy, and for playing alone.
Result<OwnServer> start_own_server(const std::filesystem::path& data, bool open_to_friends, std::uint16_t port);

}  // namespace brawl::client
