#pragma once

#include <string>
#include <vector>

#include "shared/game/units.hpp"

namespace brawl {

/// The seat that plays a challenge.
inline constexpr SeatId challenger{0};

/// What the challenger must do by the turn limit. It travels in the ruleset, so views, stored games and replays all
/// have it. Stars go by name, and an ally's count as the challenger's.
struct Goal {
    bool enabled = false;
    /// These must all hold at the end of one turn: stars held, a number of stars, seats out (from 1) and the turn.
    std::vector<std::string> take;
    int stars = 0;
    std::vector<int> defeat;
    Turn until = 0;
    /// Losing one of these loses the game.
    std::vector<std::string> keep;

    /// Otherwise the game is won in the usual ways, but for its turn limit.
    bool replaces_victory() const { return !take.empty() || stars > 0 || !defeat.empty() || until > 0; }
};

}  // namespace brawl
