#pragma once

#include "server/host/context.hpp"

namespace brawl::host {

/// The commands of someone who can read the server's data folder.
/// For the log and for `health`.
inline constexpr const char* low_room_warning =
    "The disk is nearly full, so new games are refused and games of AI alone wait. Make room, or use "
    "`brawl-server prune` or `delete`.";

Verdict manage(Context& context, Request& request, const v1::Manage& command);

}  // namespace brawl::host
