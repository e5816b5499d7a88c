#pragma once

#include "server/app/server.hpp"

namespace brawl::app {

/// Prints the invite and serves until SIGINT or SIGTERM, with a log on standard error.
Result<> serve(ServerSettings settings, bool json);

}  // namespace brawl::app
