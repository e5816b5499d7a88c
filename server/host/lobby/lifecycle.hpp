#pragma once

#include "server/host/core/services.hpp"
#include "server/host/lobby/game_config.hpp"

// How games open, start and go.
namespace brawl::host {

Verdict create_game(const GameServices& services, Request& request, const v1::CreateGame& message);
Verdict start_game(const GameServices& services, Game& game, Request& request, const v1::StartGame& message);
Verdict delete_game(GameCache& games, const Client& client, const v1::DeleteGame& message);

/// Whether the server takes another game from this client.
Verdict check_room(const GameServices& services, const Client& client);
/// Makes a game whose host is the request's client, who enters it.
Game& open_lobby(GameCache& games, Request& request, GameConfig config);

/// Sends everyone away and erases the game from the store.
void discard_game(Game& game, const std::string& reason);

}  // namespace brawl::host
