#pragma once

#include "server/host/core/game.hpp"

// When a stand-in comes and the host's rights pass, so that no one waits for an absent friend.
namespace brawl::host {

/// Acts on absences that have lasted too long, and says when the next one will have.
std::optional<Time> watch_absences(Game& game, const Policy& policy, Time now);

void note_missed_deadline(Game& game, SeatId seat, const Policy& policy);

/// The turn is ending: keeps what the seat's player must be told if they are not here to see it.
void note_turn_missed(Game& game, SeatId seat, bool by_stand_in);

void make_host(Game& game, PlayerId player);

}  // namespace brawl::host
