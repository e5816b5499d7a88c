#pragma once

#include "server/engine/state.hpp"

namespace brawl::fuzz {

/// A short game with every system on.
struct SampleGame {
    /// From turn 1 to the end, and the orders that led to each.
    std::vector<engine::GameState> states;
    std::vector<std::vector<Orders>> orders;

    const engine::GameState& midway() const { return states[states.size() / 2]; }
};

const SampleGame& sample_game();

}  // namespace brawl::fuzz
