#pragma once

#include <map>

#include "client/session/match.hpp"
#include "client/session/words/news.hpp"

namespace brawl::client {

/// An attack as it looked when its last ships were ordered.
struct Launch {
    Force attacker;
    Force defender;
    /// What has changed for the worse since, such as "5 more defenders, you lost a relic". Empty if nothing has.
    std::string changes;
};

/// "5 more defenders, 2 hidden minefields". Empty if nothing has changed for the worse.
std::string defence_changes(const Force& then, const Force& now);

/// A seat's views of the last turns. All that it tells comes from views, so it is the same after coming back to a game.
class RecentTurns {
public:
    static constexpr int turns_kept = 30;

    /// In any order. Those too old for the latest are dropped.
    void add(ViewPtr view);
    std::optional<SeatId> seat() const { return views_.empty() ? std::nullopt : views_.begin()->second->seat; }
    /// The earliest of the turns to keep that is not here.
    std::optional<Turn> first_missing() const;
    /// Those that are here, newest first.
    std::vector<Turn> turns() const;
    /// Null if that turn is not here.
    const View* find(Turn turn) const;
    /// What the view of this turn had to tell. It must be here.
    const std::vector<NewsItem>& news(Turn turn, const SeatNames& names);

    /// For the seat's attack that fights in turn `arrival`, given the two sides as they are now or were in the battle.
    /// Nothing if the launch is too long ago, or was no attack at the time.
    std::optional<Launch> launch_of(StarId star, Turn arrival, const Force& attacker, const Force& defender) const;
    /// The view of the turn in which a launch that still waits was ordered; null if that is not here.
    const View* when_ordered(StandingId id) const;

private:
    std::map<Turn, ViewPtr> views_;
    std::map<Turn, std::vector<NewsItem>> news_;
};

}  // namespace brawl::client
