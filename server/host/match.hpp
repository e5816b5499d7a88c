#pragma once

#include "server/host/game.hpp"

// A game's matches, one after another. Nothing here touches the house, so any thread may call it.
namespace brawl::host {

/// A turn that is ready to be planned, and what the store keeps of it.
struct NewTurn {
    Match match;
    store::TurnRow row;
};

/// The match in which this state is planned.
Match open_match(engine::GameState state, const v1::SavedTurn& cause);

NewTurn first_turn(engine::GameState start);

/// Resolves the turn. Both lists are by seat.
NewTurn turn_after(engine::GameState state, const std::vector<Orders>& orders,
                   const std::vector<std::string>& bot_memories);

}  // namespace brawl::host
