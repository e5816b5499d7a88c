#pragma once

#include <optional>
#include <string>

#include "client/session/game_info.hpp"

namespace brawl::client {

/// Where a player stands who is out of a game that goes on.
struct Defeat {
    /// When they went out and in which place, as a sentence.
    std::string story;
    /// What the game now waits for.
    std::string outlook;
    /// No person plays on, present or absent, so the fog can be lifted.
    bool only_ai_is_left = false;
};

/// Nothing for a spectator, a seat that is still in, and a game that is over.
std::optional<Defeat> defeat_in(const GameInfo& info);

}  // namespace brawl::client
