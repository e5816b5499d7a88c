#pragma once

#include "server/host/house.hpp"

// How games open, start and go.
namespace brawl::host {

Verdict create_game(House& house, Client& client, const v1::CreateGame& request);
Verdict start_game(House& house, Game& game, Client& client);
Verdict rematch(House& house, Game& game, Client& client);
Verdict delete_game(House& house, Client& client, const v1::DeleteGame& request);

/// The rematch of this game that the player can join: an open lobby, or a running game that keeps a seat for them.
const Game* rematch_for(const House& house, const Game& game, PlayerId player);
/// Tells those who still look at the game before `next` whether they can join it now.
void update_rematch_offers(House& house, const Game& next);

/// Sends everyone away and erases the game from the store.
void discard_game(House& house, Game& game, const std::string& reason);

}  // namespace brawl::host
