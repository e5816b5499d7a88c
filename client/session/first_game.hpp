#pragma once

#include <optional>

#include "client/session/game_info.hpp"

// Which game of a server's list a player means, when they have named none.
namespace brawl::client {

/// Their only unfinished game. If they have none, a lobby with no password that is the server's only unfinished game.
std::optional<std::uint64_t> game_meant_by_invite(const GameList& list);

/// The lobby that they last stepped out of, so that Host leads back to it and makes no second one.
std::optional<std::uint64_t> lobby_left_open(const GameList& list);

}  // namespace brawl::client
