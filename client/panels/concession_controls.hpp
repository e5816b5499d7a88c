#pragma once

#include "client/panels/game_screen.hpp"

namespace brawl::client {

/// How the offers stand, and the button to offer, accept or take back. It fills the rest of the line.
void draw_concession_line(GameScreen& game);

/// Once all the rest have conceded to the player: the question whether to take the win.
class VictoryOffer {
public:
    /// It stands on `foot`, as a prompt does. Says whether it is shown.
    bool draw(GameScreen& game, float foot);

private:
    bool put_off_ = false;
};

}  // namespace brawl::client
