#pragma once

#include "client/session/session.hpp"

namespace brawl::client {

/// The lobby's seats, in the open panel: who sits where, AI levels, teams and ready marks.
void draw_lobby_seats(Session& session);

/// Those in the game without a seat. The host can send them away, and in a running game seat those who ask.
void draw_guests(Session& session, bool only_those_asking);

/// The host's buttons beside a player: pass on the host's rights, and remove. Says whether that was pressed.
bool draw_player_buttons(Session& session, std::uint64_t player, bool may_remove);
void send_away(Session& session, std::uint64_t player);

}  // namespace brawl::client
