#pragma once

#include "client/panels/game_screen.hpp"

namespace brawl::client {

/// End turn and the buttons beside it, with the clock and who is awaited.
class TurnControls {
public:
    /// Draws at the foot of the right column, and gives the top of what it drew.
    float frame(GameScreen& game);
    /// The timer alone, for while a battle hides the panels.
    void draw_clock(GameScreen& game);

private:
    /// The time left, in words; empty with no timer.
    std::string count_down(GameScreen& game);
    void draw_end_turn(GameScreen& game, const std::string& clock) const;

    std::int64_t seconds_left_ = 0;
};

}  // namespace brawl::client
