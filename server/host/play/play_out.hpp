#pragma once

#include "server/host/core/game.hpp"
#include "server/host/core/request.hpp"

// A game whose players are all out, while AI seats fight on. No one is left to keep secrets from or to wait for, so
// those who are out may see everything, and the game may be played to its end without a pause.
namespace brawl::host {

/// For good, because someone now knows more than a seat may.
void close_seats(Game& game);

/// An absent player counts, since their seat is still theirs.
bool has_player_left(const v1::SavedGame& game);
bool have_all_players_resigned(const v1::SavedGame& game);

Verdict watch_to_end(Game& game, Request& request, const v1::WatchToEnd& message);

/// Has the game finished once its players have all gone too, and says when that will be.
std::optional<Time> finish_if_deserted(Game& game, const Policy& policy, Time now);

}  // namespace brawl::host
