#pragma once

#include "server/host/core/jobs.hpp"
#include "server/host/core/server_clock.hpp"
#include "server/host/storage/game_cache.hpp"

namespace brawl::host {

/// What it takes to open games and run their turns. It lasts as long as the host.
struct GameServices {
    const Policy& policy;
    const ServerClock& clock;
    Jobs& jobs;
    GameCache& games;
    /// What is left of the disk is kept for the games that people are playing.
    bool low_on_room = false;
};

}  // namespace brawl::host
