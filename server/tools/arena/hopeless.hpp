#pragma once

#include <span>
#include <string>

#include "server/engine/state.hpp"

namespace brawl::sim {

/// What the bots' test for conceding said in a game that was played to its end.
struct Hopelessness {
    /// Those who would have offered at any time.
    SeatSet seats;
    /// The first turn in which all but the leaders would have, and so the game's last.
    std::optional<Turn> unanimous;

    void note(const engine::GameState& game);
};

struct GameResult;
std::string hopeless_lines(std::span<const GameResult> results);

}  // namespace brawl::sim
