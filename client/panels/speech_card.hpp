#pragma once

#include <deque>

#include "client/panels/game_screen.hpp"

namespace brawl::client {

/// A rival's words beside its face, over the map for a few seconds. Only its button takes the pointer.
class SpeechCard {
public:
    /// Call in each frame that shows the map, so that no line tells of a battle before it is seen.
    void frame(GameScreen& game);

private:
    struct Speech {
        ChatLine line;
        /// 0 until it is shown.
        double until = 0;
    };
    std::deque<Speech> waiting_;
    /// Nothing until the first frame, whose lines are old.
    std::optional<std::size_t> heard_;
};

}  // namespace brawl::client
