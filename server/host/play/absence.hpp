#pragma once

#include "server/host/core/game.hpp"

// Stand-ins and the passing of the host's rights, so that no one waits for an absent friend.
namespace brawl::host {

/// Acts on absences that have lasted too long, and says when the next one will have.
std::optional<Time> watch_absences(Game& game, const Policy& policy, Time now);

void note_missed_deadline(Game& game, SeatId seat, const Policy& policy);

/// The seat's player is here and takes over from any stand-in.
void note_return(Game& game, SeatId seat);

void make_host(Game& game, PlayerId player);

}  // namespace brawl::host
