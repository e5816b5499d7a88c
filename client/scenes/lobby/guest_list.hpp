#pragma once

#include "client/scenes/lobby/server_context.hpp"

namespace brawl::client {

/// Those in the game without a seat, in the open panel. The host can send them away, and in a running game seat those
/// who ask. Any player can let one watch through their eyes.
void draw_guests(ServerContext& server, bool only_those_asking);

/// Whether a player has invited this guest to watch through their eyes, and has no answer yet.
bool is_invited_to_watch(const Session& session);
/// That invitation and the way to take it up, in the open panel.
void draw_invitation_to_watch(ServerContext& server);

}  // namespace brawl::client
