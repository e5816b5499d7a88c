#pragma once

#include "client/panels/board.hpp"

namespace brawl::client {

/// The commands that move about the map, select and give orders. Each panel reads its own.
void read_map_commands(Board& board);

/// Selects the next star whose ships have nothing to do.
void go_to_next_idle(Board& board);

/// What the tool in hand waits for, as one line. Empty for plain selecting.
std::string tool_hint(const Board& board);

}  // namespace brawl::client
