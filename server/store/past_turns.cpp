#include "server/store/past_turns.hpp"

#include "server/store/sql.hpp"

namespace brawl::store {

void PastTurns::copy_to(GameId game, Batch& batch) && {
    for (TurnBlock& block : blocks) {
        block.game = game;
        batch.blocks.push_back(std::move(block));
    }
    for (auto& [turn, row] : rows) batch.turns[{game, turn}] = std::move(row);
}

PastTurns turns_before(Database& database, GameId game, Turn turn) {
    const auto read = [](SQLite::Statement& row) {
        return TurnBlock{.first = row.getColumn(0).getInt(),
                         .last = row.getColumn(1).getInt(),
                         .packed = row.getColumn(2).getString(),
                         .copied = true};
    };
    PastTurns past{.blocks = database.sql().rows(
                       Copy::main, read,
                       "SELECT first, last, packed FROM history WHERE game = ? AND last < ? ORDER BY last", game,
                       turn)};
    auto block = past.blocks.begin();
    for (Turn next = 1; next < turn; ++next) {
        while (block != past.blocks.end() && block->last < next) ++block;
        if (block != past.blocks.end() && block->first <= next) continue;
        auto row = database.turn(game, next);
        if (!row) throw Damaged(fmt::format("turn {} is missing", next));
        past.rows.emplace(next, std::move(*row));
    }
    return past;
}

}  // namespace brawl::store
