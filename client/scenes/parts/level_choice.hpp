#pragma once

#include <string>
#include <string_view>

#include "client/session/game_info.hpp"
#include "client/session/requests.hpp"

// Choosing how well AI plays.
namespace brawl::client {

/// A list of the levels, each with a line about it. With a `suggested` level, that is its first entry.
bool level_dropdown(std::string& level, float width, bool enabled = true, std::string_view suggested = {});

/// For a lobby that is to have this many seats: each new one gets the level of the last free seat, or a lieutenant.
std::vector<SeatChange> levels_for_new_seats(const GameInfo& lobby, int seats);

}  // namespace brawl::client
