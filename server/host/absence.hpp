#pragma once

#include "server/host/house.hpp"

// Stand-ins and the passing of the host's rights, so that no one waits for an absent friend.
namespace brawl::host {

/// Acts on absences that have lasted too long, and says when the next one will have.
std::optional<Time> watch_absences(House& house, Game& game);

void note_missed_deadline(House& house, Game& game, SeatId seat);

/// The seat's player is here and takes over from any stand-in.
void note_return(House& house, Game& game, SeatId seat);

void make_host(House& house, Game& game, PlayerId player);

}  // namespace brawl::host
