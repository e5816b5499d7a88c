#pragma once

#include "client/session/game_info.hpp"
#include "client/session/requests.hpp"

namespace brawl::client {

/// Shows a choice before the server has answered it. Otherwise a player who changes it back meanwhile would seem to
/// choose what is set already, and nothing would be sent.
void show_as_asked(const SettingsChange& change, GameInfo& info);

}  // namespace brawl::client
