#pragma once

#include "client/panels/game_screen.hpp"

namespace brawl::client {

/// The Council's page of the other seats: who they are, what they think, pacts and concession.
class RivalsPage {
public:
    void draw(GameScreen& game);

private:
    void draw_list(GameScreen& game);

    std::optional<SeatId> chosen_;
    /// The frame in which it was last drawn, which tells when it has just been opened.
    int drawn_in_ = 0;
};

/// A seat's face as it looks on the player now.
void draw_seat_face(const GameScreen& game, Rect box, SeatId seat);
Ink attitude_ink(int score);

}  // namespace brawl::client
