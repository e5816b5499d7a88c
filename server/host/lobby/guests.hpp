#pragma once

#include "server/host/core/game.hpp"

// Those in a started game who have no seat: what they have asked for, and whose secrets they know.
namespace brawl::host {

/// An empty record for someone of whom the game keeps none.
const v1::SavedGuest& guest_of(const v1::SavedGame& game, PlayerId player);

/// Remembers that the client has watched, so that it finds the replay afterwards.
void note_watcher(Game& game, const Client& client);
/// Call it before a seat of a running game changes hands. Its player may then have no other, and its watchers must go.
void note_seat_given_up(Game& game, SeatId seat);
/// Ends a guest's request for a seat, and their right to a seat's view.
void dismiss_guest(Game& game, PlayerId player);

/// Refuses someone who knows another seat's secrets. Without `seat`: if they may have no seat at all.
Verdict check_may_sit(const Game& game, PlayerId player, std::optional<SeatId> seat);
/// The request stands until the game's host answers it, whoever is connected.
Verdict ask_for_seat(Game& game, Client& client, std::optional<SeatId> seat);

Verdict share_view(Game& game, Client& client, const v1::ShareView& message);
Verdict accept_view(Game& game, Request& request);
/// The seat through whose eyes this guest watches.
std::optional<SeatId> shared_seat(const Game& game, PlayerId player);

/// Adds everyone who is here without a seat, and those absent whose request or invitation stands.
void describe_guests(const Game& game, v1::GameInfo& info);

}  // namespace brawl::host
