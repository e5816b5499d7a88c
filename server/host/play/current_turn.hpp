#pragma once

#include "server/host/core/game.hpp"

// A game's turns, one after another. Nothing here touches the host, so any thread may call it.
namespace brawl::host {

/// A turn that is ready to be planned, and what the store keeps of it.
struct NewTurn {
    CurrentTurn current;
    store::TurnRow row;
};

/// Makes the views from which this state is planned.
CurrentTurn open_turn(engine::GameState state, const v1::SavedTurn& cause);

NewTurn first_turn(engine::GameState start);

/// Resolves the turn. Both lists are by seat.
NewTurn turn_after(engine::GameState state, const std::vector<Orders>& orders,
                   const std::vector<std::string>& bot_memories, const TurnResolver& resolve);

}  // namespace brawl::host
