#pragma once

#include <set>

#include "client/session/words/wording.hpp"

namespace brawl::client {

enum class NewsTone : std::uint8_t { bad, good, notable, plain };

/// One entry of the event list.
struct NewsItem {
    NewsTone tone = NewsTone::plain;
    std::string title;
    std::string detail;
    std::optional<StarId> star;
    /// Set if there is a battle to watch.
    std::optional<BattleReport> battle;
};

/// What happened in the turn before this view, the seat's own losses first. With the view of that turn,
/// `before`, it also tells of relics won and lost and of offers that have gone.
std::vector<NewsItem> news_of(const View& view, const SeatNames& names, const View* before = nullptr);

/// The kinds of relic at the seat's stars.
std::set<Relic> relics_held(const View& view);

/// Whether the view's seat attacked or defended. A spectator's did neither, even at a neutral star.
bool took_part(const View& view, const BattleReport& report);

/// The ships that one side of a battle lost.
Ships attacker_losses(const Battle& battle);
Ships defender_losses(const Battle& battle);

}  // namespace brawl::client
