#pragma once

#include "server/host/core/game.hpp"

// "Play on until something needs me", kept by the server so that it works with the window closed.
namespace brawl::host {

/// A seat whose turns the server ends.
struct PlayingOn {
    SeatId seat{};
    /// The view from which the turn that is ending was planned.
    std::shared_ptr<const View> before;
    /// What needs its player in the next turn.
    std::optional<std::string> need;
};

void set_play_on(Game& game, SeatId seat, bool wanted);
std::vector<PlayingOn> seats_playing_on(const Game& game);

/// Fills in each `need`. It may work out odds, and any thread may call it. `orders` are by seat.
void find_needs(std::vector<PlayingOn>& seats, const std::vector<Orders>& orders, const CurrentTurn& next);

/// In the turn that has just begun, ends each seat's turn or tells it why not.
void play_on(Game& game, const std::vector<PlayingOn>& seats);

}  // namespace brawl::host
