#pragma once

#include <optional>
#include <string>

#include "shared/wire/replay.hpp"

namespace brawl::record {

struct Verification {
    /// The turns that were confirmed.
    int turns = 0;
    /// Why the next one was not; empty if the whole game was.
    std::string fault;
    /// Nothing when the fault is in the key or the start.
    std::optional<Turn> failed_turn;
};

/// Plays the replay's orders again with its dice key, and compares every view of every turn with the recorded one.
Verification verify(const wire::Replay& replay);

}  // namespace brawl::record
