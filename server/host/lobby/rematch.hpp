#pragma once

#include "server/host/core/services.hpp"

namespace brawl::host {

Verdict rematch(const GameServices& services, Game& game, Request& request);

/// The rematch of this game that the player can join: an open lobby, or a running game that keeps a seat for them.
/// 0 if there is none.
GameId rematch_for(GameCache& games, const Game& game, PlayerId player);

/// Has those who still look at the game before this one told whether they can join it now.
void update_rematch_offers(GameCache& games, const Game& game);

}  // namespace brawl::host
