#pragma once

#include "server/host/core/game.hpp"

namespace brawl::host {

class GameCache;

Verdict send_chat(GameCache& games, Game& game, Client& client, const v1::SendChat& request);
Verdict mark_chat_read(Game& game, const Client& client);
Verdict send_map_ping(Game& game, Client& client, const v1::MapPing& request);

/// A notice from the server to everyone in the game, which also goes to the log.
void announce(Game& game, const std::string& text);

/// A line from an AI seat to the player of another.
void remark(Game& game, SeatId speaker, SeatId hearer, v1::Remark kind, const std::string& text);

std::uint64_t last_chat_number(const Game& game);

/// Sends the lines that the client may read and has not been sent.
void send_new_chat(const Game& game, Client& client);

}  // namespace brawl::host
