#pragma once

#include "server/host/context.hpp"

namespace brawl::host {

/// The commands of someone who can read the server's data folder.
Verdict manage(Context& context, Request& request, const v1::Manage& command);

}  // namespace brawl::host
