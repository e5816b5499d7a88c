#pragma once

#include <span>
#include <string>

#include "proto/record.pb.h"
#include "server/engine/state.hpp"
#include "shared/wire/replay_format/chapters.hpp"

namespace brawl::record {

/// Makes the bytes of a replay file, or of any run of its turns.
class ReplayWriter {
public:
    /// From the beginning. `start` is the state at turn 1, and `seat_names` is by seat.
    ReplayWriter(const engine::GameState& start, const std::string& game_name, std::span<const std::string> seat_names,
                 const v1::EarlierDice& earlier_dice = {});
    /// From a later turn on.
    ReplayWriter(const RulesetPtr& rules, int seats) : chapters_(rules, seats) {}

    /// Call for each turn in order, with its orders by seat and the state that they led to.
    void add_turn(std::span<const Orders> orders, const engine::GameState& after);
    /// The bytes so far, when another writer is to go on.
    std::string pause() { return std::exchange(opening_, {}) + chapters_.finish(); }
    /// The bytes up to the end of the file.
    std::string finish() { return pause() + wire::replay_closing(); }

private:
    std::string opening_;
    wire::ChapterWriter chapters_;
};

}  // namespace brawl::record
