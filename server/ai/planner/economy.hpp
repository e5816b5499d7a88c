#pragma once

#include "server/ai/model/board.hpp"
#include "server/ai/style.hpp"

namespace brawl::ai {

/// Whether the side would buy garrisons if a star depended on it.
bool would_buy_garrisons(const Board& board, Side side, const Style& style);
/// Whether a battle of this turn calls for garrisons that the side lacks. They guard at once, so it waits till then.
bool needs_garrisons(const Board& board, Side side, std::span<const Launch> launches);

/// Chooses the class that each shipyard works on, so as to keep the fleet's mix.
class Foreman {
public:
    Foreman(const Board& board, Side side, const Style& style);

    ShipClass next_class(Node shipyard);

private:
    const Board& board_;
    Ships fleet_;
    float attack_share_ = 0;
};

}  // namespace brawl::ai
