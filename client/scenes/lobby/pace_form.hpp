#pragma once

#include "client/scenes/lobby/server_context.hpp"

namespace brawl::client {

/// Tonight or over days, and when turns end, in the open panel. Only the game's host can change it.
void draw_pace_form(ServerContext& server, float label_width);

/// For games hosted from this window: where turn alerts go, and a test post.
std::unique_ptr<Dialog> alerts_dialog(Shell& shell);

}  // namespace brawl::client
