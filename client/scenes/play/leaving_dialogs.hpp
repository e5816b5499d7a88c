#pragma once

#include "client/scenes/lobby/server_context.hpp"

namespace brawl::client {

/// Asks for the day on which the player is back in a game over days.
std::unique_ptr<Dialog> away_dialog(ServerContext& server);
/// Offers to hand the empire to an AI, or to resign, and says what each does to the others.
std::unique_ptr<Dialog> leave_for_good_dialog(ServerContext& server);

/// Nothing unless the player has said that they are away.
std::optional<Date> away_until(const Session& session);

}  // namespace brawl::client
