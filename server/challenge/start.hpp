#pragma once

#include "server/engine/state.hpp"
#include "shared/challenge/challenge.hpp"

namespace brawl::challenge {

/// The game at turn 1. Only its dice differ from one try to the next.
Result<engine::GameState> start_of(const Challenge& challenge, const Key& dice_key);

}  // namespace brawl::challenge
