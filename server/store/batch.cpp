#include "server/store/batch.hpp"

#include <algorithm>
#include <utility>

namespace brawl::store {
namespace {

template <class Rows>
void overlay(Rows& rows, Rows& later) {
    for (auto& [key, row] : later) rows.insert_or_assign(key, std::move(row));
}

}  // namespace

bool Batch::empty() const {
    return games.empty() && rules.empty() && foundations.empty() && turns.empty() && drafts.empty() && chat.empty() &&
           players.empty() && results.empty() && blocks.empty() && deleted.empty() && !counters;
}

void Batch::add(Batch later) {
    overlay(games, later.games);
    overlay(rules, later.rules);
    overlay(foundations, later.foundations);
    overlay(turns, later.turns);
    overlay(drafts, later.drafts);
    overlay(chat, later.chat);
    overlay(players, later.players);
    results.insert(results.end(), later.results.begin(), later.results.end());
    std::ranges::move(later.blocks, std::back_inserter(blocks));
    deleted.insert(deleted.end(), later.deleted.begin(), later.deleted.end());
    if (later.counters) counters = later.counters;
}

void Batch::forget_deleted() {
    for (const GameId game : std::exchange(deleted, {})) {
        const auto its_own = [game](const auto& row) { return row.first.first == game; };
        games.erase(game);
        rules.erase(game);
        foundations.erase(game);
        std::erase_if(turns, its_own);
        std::erase_if(drafts, its_own);
        std::erase_if(chat, its_own);
        std::erase_if(blocks, [game](const TurnBlock& block) { return block.game == game; });
    }
}

}  // namespace brawl::store
