#pragma once

#include "server/host/core/services.hpp"

// Past views and replays, read from the store on another thread.
namespace brawl::host {

Verdict get_history(const GameServices& services, Game& game, Request& request, const v1::GetHistory& message);
Verdict get_chronicle(const GameServices& services, Game& game, Request& request);
Verdict get_replay(const GameServices& services, Game& game, Request& request, const v1::GetReplay& message);

/// Call after each turn and entry. A heavy game's chronicle takes seconds, so it is written while the game is played.
void keep_chronicle_up(const GameServices& services, Game& game);

}  // namespace brawl::host
