#pragma once

#include "server/host/core/game.hpp"

// An AI that plays for an absent player, whose seat stays theirs.
namespace brawl::host {

void stand_in(Game& game, SeatId seat);
/// The seat's player is here and takes over, unless they have said that they are away until later.
void note_return(Game& game, SeatId seat);
Verdict set_away(Game& game, const Client& client, const v1::SetAway& request);

bool has_stand_in(const Game& game);
/// No turn resolves before this, so that no one can play an absent friend's empire away in a game over days.
std::optional<Time> held_until(const Game& game);

/// A turn has resolved: counts it against that limit, and ends the times away that are over.
void note_turn_for_stand_ins(Game& game);
/// Hands back the seats of those whose time away is over, and says when the next one's is.
std::optional<Time> end_times_away(Game& game);
/// The game has moved between tonight and over days, which count absence in different ways.
void note_change_of_pace(Game& game);

}  // namespace brawl::host
