#pragma once

#include "client/session/game_info.hpp"

// What a list of games says of each.
namespace brawl::client {

/// They play in it, have asked to, or have watched it.
bool concerns_player(const GameSummary& game);
/// For their orders, or for their answer to a request for a seat.
bool waits_for_player(const GameSummary& game);
/// "Waiting for Ada and Boris · 5 h 20 min left", "Won by Ada". Empty if there is nothing to tell.
/// `you` is the reader's name.
std::string status_text(const GameSummary& game, Date now, std::string_view you = {});

}  // namespace brawl::client
