#pragma once

#include "client/panels/board.hpp"

namespace brawl::client {

/// Ending the turn, by hand or by playing on until something needs the player.
class TurnControls {
public:
    /// Call when the next turn's view has come.
    void turn_began(Board& board, const View& before);
    /// Draws at the foot of the right column, and gives the top of what it drew.
    float frame(Board& board);
    /// The timer alone, for while a battle hides the panels.
    void draw_clock(Board& board);
    /// Says whether it was playing on.
    bool stop() { return std::exchange(playing_on_, false); }
    bool playing_on() const { return playing_on_; }

private:
    void toggle_ready(Board& board);
    void toggle_play_on(Board& board);
    void play_on(Board& board);
    void stop_because(Board& board, const std::string& reason);
    /// The time left, in words; empty with no timer.
    std::string count_down(Board& board);
    void draw_shortcuts(Board& board);
    void draw_end_turn(Board& board, const std::string& clock);

    bool playing_on_ = false;
    int quiet_turns_ = 0;
    /// The attacks that were open in the last turn; more than that needs the player.
    std::optional<int> openings_;
    double turn_began_at_ = 0;
    double ended_at_ = -1;
    std::int64_t seconds_left_ = 0;
};

}  // namespace brawl::client
