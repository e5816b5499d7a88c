#pragma once

#include "server/host/house.hpp"

// Past views and replays, read from the store on another thread.
namespace brawl::host {

Verdict get_history(House& house, Game& game, Client& client, const v1::GetHistory& request);
Verdict get_replay(House& house, Game& game, Client& client, const v1::GetReplay& request);

}  // namespace brawl::host
