#pragma once

#include "server/host/core/services.hpp"

// Past views and replays, read from the store on another thread.
namespace brawl::host {

Verdict get_history(const GameServices& services, Game& game, Request& request, const v1::GetHistory& message);
Verdict get_chronicle(const GameServices& services, Game& game, Request& request);
Verdict get_replay(const GameServices& services, Game& game, Request& request, const v1::GetReplay& message);

}  // namespace brawl::host
