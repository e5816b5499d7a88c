#pragma once

#include "server/store/database.hpp"

namespace brawl::store {

/// A game's first turns as they are stored. Blocks stay packed, so that a long game is quick and light to copy.
struct PastTurns {
    std::vector<TurnBlock> blocks;
    std::map<Turn, TurnRow> rows;

    /// Makes them the turns of another game.
    void copy_to(GameId game, Batch& batch) &&;
};

/// Those before this turn. Throws `Damaged` if one is missing.
PastTurns turns_before(Database& database, GameId game, Turn turn);

}  // namespace brawl::store
