#pragma once

#include "server/app/server.hpp"

namespace brawl::app {

/// Prints the invite unless it is to be hidden, and serves until SIGINT or SIGTERM, with a log on standard error.
Result<> serve(ServerSettings settings, bool json, bool hide_invite);

}  // namespace brawl::app
