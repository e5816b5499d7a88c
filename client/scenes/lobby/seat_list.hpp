#pragma once

#include "client/scenes/lobby/server_context.hpp"

namespace brawl::client {

/// The lobby's seats, in the open panel: who sits where, AI levels, teams and ready marks.
void draw_lobby_seats(ServerContext& server);

inline constexpr float make_host_width = 92;

/// The host's buttons beside a player. Each asks before it acts.
void draw_make_host(ServerContext& server, std::uint64_t player, const std::string& name);
void draw_remove(ServerContext& server, std::uint64_t player, const std::string& name, std::string_view consequence);
/// The consequence of removing a seated player. The server bars only one who is present.
std::string removal_text(const GameSeat& seat, std::string_view fate_of_seat);

}  // namespace brawl::client
