#pragma once

#include "client/scenes/shell.hpp"
#include "shared/lan/game_finder.hpp"

// How a host and their friends find each other.
namespace brawl::client {

/// A button beside a new code is off for this long, so that a click meant for something else cannot press it.
inline constexpr double seconds_to_read_code = 0.7;

/// Asks where the host's friends are. One click opens the hosted server to them, and calls `then`.
std::unique_ptr<Dialog> host_dialog(Shell& shell, std::function<void()> then);
/// Takes an invite, a game on this network, or a remembered server.
std::unique_ptr<Dialog> join_dialog(Shell& shell);
std::unique_ptr<Dialog> forget_server_dialog(Shell& shell, const wire::Invite& invite,
                                             const std::function<void()>& then = {});
/// Asks the host of a game on this network to be let in, and goes there.
std::unique_ptr<Dialog> join_request_dialog(Shell& shell, const lan::FoundGame& game);

/// The line for the player's name. Says whether Enter was pressed in it.
bool draw_name_field(Shell& shell);

}  // namespace brawl::client
