#pragma once

#include "server/host/house.hpp"

// Clients coming into games and going out of them.
namespace brawl::host {

Verdict enter_game(House& house, Client& client, const v1::EnterGame& request);
Verdict leave_game(House& house, Game& game, Client& client, const v1::LeaveGame& request);

/// Brings a client into a loaded game, in place of any other connection of its player, and has it sent everything.
void begin_visit(House& house, Game& game, Client& client);

/// Takes a client out of its game, if it is in one, without a word. Its seat stays.
void end_visit(House& house, Client& client);

/// The same, and tells it why.
void send_away(House& house, Client& client, const std::string& reason);

/// Says why, closes the connection and forgets the client.
void hang_up(House& house, Client& client, v1::Goodbye::Cause cause, const std::string& reason);
void hang_up_on_flood(House& house, Client& client);
void forget(House& house, Client& client);

}  // namespace brawl::host
