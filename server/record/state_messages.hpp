#pragma once

#include "proto/record.pb.h"
#include "server/record/state_codec.hpp"

// The state as messages, for the records that hold them inside others.
namespace brawl::record {

void put_foundation(const engine::GameState& game, v1::Foundation& message);
Result<Foundation> get_foundation(const v1::Foundation& message);

void put_state(const engine::GameState& game, v1::TurnState& message);
Result<engine::GameState> get_state(const v1::TurnState& message, const Foundation& foundation);

}  // namespace brawl::record
