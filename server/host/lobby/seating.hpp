#pragma once

#include "server/host/core/game.hpp"

// Who sits where.
namespace brawl::host {

Verdict take_seat(Game& game, Client& client, const v1::TakeSeat& request);
Verdict answer_guest(Game& game, Client& client, const v1::AnswerGuest& request);
Verdict remove_player(Game& game, Client& client, const v1::RemovePlayer& request);
Verdict set_ready(Game& game, Client& client, const v1::SetReady& request);

/// For a request that has waited for a job, while its client may have left.
Verdict check_present(const Game& game, const Client& client);
Verdict check_host(const Game& game, const Client& client);
bool may_watch(const Game& game, const Client& client);
std::optional<SeatId> free_seat(const Game& game);

/// What a client is called in this game, which is never what another seat is called.
std::string name_in(const Game& game, const Client& client);
void rename_seat(Game& game, SeatId seat, const std::string& name);

void seat_player(Game& game, SeatId seat, PlayerId player, const std::string& name, const std::string& people = {});
/// Frees a seat in a lobby, which closes if it was the last one taken, or gives it to its AI in a running game.
void vacate(Game& game, SeatId seat);

/// Takes a player out of a loaded game, with their seat if they hold one and it is not over.
void expel(Game& game, PlayerId player, const std::string& reason);

}  // namespace brawl::host
