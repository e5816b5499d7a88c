#pragma once

#include <string_view>

#include "client/session/game_info.hpp"

namespace brawl::client {

inline constexpr float game_row_height = 58;

/// One game of a list, leaving `spare` points at the end of the line. Says whether it was chosen.
bool game_row(const GameSummary& game, std::string_view place, float spare);

/// "No timer", "30 seconds", "1 day".
std::string timer_text(std::uint32_t seconds);

}  // namespace brawl::client
