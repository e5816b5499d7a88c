#pragma once

#include <deque>

#include "client/panels/game_screen.hpp"

namespace brawl::client {

/// A rival's words beside its face, for a few seconds. Only its button takes the pointer.
class SpeechCard {
public:
    /// Call in each frame that shows the map, so that no line tells of a battle before it is seen.
    /// It stands at the foot of `room`, which is free of panels, or at the map's corner if that is too low.
    void frame(GameScreen& game, Rect room);

private:
    struct Speech {
        ChatLine line;
        /// 0 until it is shown.
        double until = 0;
    };
    std::deque<Speech> waiting_;
    Turn turn_ = 0;
    /// Nothing until the first frame, whose lines are old.
    std::optional<std::size_t> heard_;
};

}  // namespace brawl::client
