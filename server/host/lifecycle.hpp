#pragma once

#include "server/host/house.hpp"

// How games open, start and go.
namespace brawl::host {

Verdict create_game(House& house, Client& client, const v1::CreateGame& request);
Verdict start_game(House& house, Game& game, Client& client);
Verdict rematch(House& house, Game& game, Client& client);
Verdict delete_game(House& house, Client& client, const v1::DeleteGame& request);

/// The unfinished game that continues this one, if there is one.
const Game* rematch_of(const House& house, const Game& game);

/// Sends everyone away and erases the game from the store.
void discard_game(House& house, Game& game, const std::string& reason);

}  // namespace brawl::host
