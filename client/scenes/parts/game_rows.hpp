#pragma once

#include <string_view>

#include "client/map/art/postcards.hpp"
#include "client/session/game_info.hpp"

namespace brawl::client {

inline constexpr float game_row_height = 58;
inline constexpr float game_card_height = 96;

/// One game of a list, leaving `spare` points at the end of the line. Says whether it was chosen. `you` is the reader's
/// name.
bool game_row(const GameSummary& game, std::string_view you, float spare);
/// The same with a picture and the players' faces, and in small print the `place` where it is kept.
bool game_card(const GameSummary& game, std::string_view you, std::string_view place, float spare, Postcards& skies);

/// "No timer", "30 seconds", "1 day".
std::string timer_text(std::uint32_t seconds);

}  // namespace brawl::client
