#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "server/engine/state.hpp"

namespace brawl::record {

/// Makes a replay file from a finished game's stored turns.
class ReplayWriter {
public:
    /// `start` is the state at turn 1, and `seat_names` is by seat.
    ReplayWriter(const engine::GameState& start, const std::string& game_name, std::span<const std::string> seat_names);
    ~ReplayWriter();

    /// Call for each turn in order, with its orders by seat and the state that they led to.
    void add_turn(std::span<const Orders> orders, const engine::GameState& after);
    /// The bytes of the file.
    std::string finish();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace brawl::record
