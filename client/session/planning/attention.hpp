#pragma once

#include <string>
#include <vector>

#include "client/session/planning/odds_desk.hpp"
#include "shared/game/view.hpp"

// What calls for a player's attention, so that no turn is spent looking for it.
namespace brawl::client {

/// Ships that have no order and will not rally.
struct IdleStack {
    StarId star{};
    Ships ships;
};

/// Largest first. The ships that a star is told to keep are not idle.
std::vector<IdleStack> idle_stacks(const View& view, const Orders& orders);

/// The levels that have bought no step of research yet, after the draft's.
int research_to_choose(const View& view, const Orders& orders);

/// Whether to offer garrisons: an enemy fleet is on its way, and the seat has none.
bool wants_garrisons(const View& view, const Orders& orders);

/// How many of the largest idle stacks could each take some star in range with `enough_chance`, if no fleet is bound
/// for it yet. Nothing while odds are being worked out.
std::optional<int> count_openings(const View& view, const Orders& orders, OddsDesk& desk);

/// Why "play on" should stop at `now`, from what changed since the turn `before`.
std::optional<std::string> needs_me(const View& before, const View& now);

}  // namespace brawl::client
