#pragma once

#include "client/session/game_info.hpp"
#include "proto/session.pb.h"

// Between a server's messages and the plain types that the screens read.
namespace brawl::client {

GameList decode(const v1::GameList& message);
GameInfo decode(const v1::GameInfo& message, Date now);
Absence decode(const v1::Absence& message);
Managed decode(const v1::Managed& message);

/// Whoever set the schedule, its times are those that this clock shows when they next come.
Pace pace_of(const v1::GameSettings& settings, Date now);
void write_pace(const Pace& pace, Date now, v1::ChangeSettings& message);

}  // namespace brawl::client
