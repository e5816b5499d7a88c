#include "server/store/batch.hpp"

namespace brawl::store {
namespace {

template <class Rows>
void overlay(Rows& rows, Rows& later) {
    for (auto& [key, row] : later) rows.insert_or_assign(key, std::move(row));
}

}  // namespace

bool Batch::empty() const {
    return games.empty() && rules.empty() && foundations.empty() && turns.empty() && drafts.empty() && chat.empty() &&
           players.empty() && deleted.empty() && !counters;
}

void Batch::add(Batch later) {
    overlay(games, later.games);
    overlay(rules, later.rules);
    overlay(foundations, later.foundations);
    overlay(turns, later.turns);
    overlay(drafts, later.drafts);
    overlay(chat, later.chat);
    overlay(players, later.players);
    deleted.insert(deleted.end(), later.deleted.begin(), later.deleted.end());
    if (later.counters) counters = later.counters;
}

}  // namespace brawl::store
