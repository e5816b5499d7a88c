#pragma once

#include "server/host/house.hpp"

namespace brawl::host {

/// Handles a connection's first message: welcomes the client, or hangs up and says why.
void admit(House& house, Client& client, const v1::ClientMessage& first);

/// The player's row, with any change that has not reached the disk.
std::optional<store::PlayerRow> find_player(House& house, PlayerId player);
void save_player(House& house, const store::PlayerRow& row);

/// The unfinished games in which the player holds a seat.
std::vector<Game*> games_of(House& house, PlayerId player);

/// Tells the client whether the server can save.
void send_storage_status(House& house, const Client& client);

}  // namespace brawl::host
