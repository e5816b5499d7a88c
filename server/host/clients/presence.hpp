#pragma once

#include "server/host/core/services.hpp"

// Clients coming into games and going out of them.
namespace brawl::host {

Verdict enter_game(const GameServices& services, Request& request, const v1::EnterGame& message);
Verdict leave_game(Game& game, Request& request, const v1::LeaveGame& message);

/// Shows a client that is in the game by its present name, and tells the others if that is new.
void follow_name(Game& game, const Client& client);

/// Brings a client into a loaded game, in place of any other connection of its player, and has it sent everything.
/// Gives the message that must tell it so first.
[[nodiscard]] v1::ServerMessage bring_in(Game& game, Client& client);

}  // namespace brawl::host
