#pragma once

#include "shared/ai/model/board.hpp"

namespace brawl::ai {

/// A star's holder and defences at some turn.
struct Hold {
    Node node = 0;
    Side owner = neutral;
    Ships ships;
    int fortresses = 0;
    int minefields = 0;
};

Hold hold_of(const Board& board, Node node);
/// With its garrison, fortresses and minefields.
Force defence_of(const Board& board, const Hold& hold);
/// Lands the fleet or fights its battle, which goes the likelier way. Nothing if there was no battle.
std::optional<BattleEstimate> receive(const Board& board, Hold& hold, const Flight& flight);

/// What the fleets now in flight will do to a star.
struct Prospect {
    Hold hold;
    /// When it last changed hands; 0 if it does not.
    int taken = 0;
    /// The chance that it went that way.
    float certainty = 1;
    /// The best that any attacker did against its first owner.
    float danger = 0;
    float worst_edge = 0;
    /// When its first owner is first in real danger; 0 if never.
    int crisis = 0;
};

inline constexpr int end_of_time = 1 << 20;

/// The star as a fleet of `side` would find it at `eta`, if it had `ships` now and kept what it builds.
Prospect project(const Board& board, Node node, const Ships& ships, int eta = end_of_time, Side side = neutral);

}  // namespace brawl::ai
