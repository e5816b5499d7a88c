#pragma once

#include "server/host/core/services.hpp"

// What each client may be shown of a game.
namespace brawl::host {

/// Whose eyes a client sees a game through.
struct Perspective {
    std::optional<SeatId> seat;
    /// Without a seat: everything, rather than only what is public.
    bool unfogged = false;
    /// With a seat: it is another player's, whose orders are not shown.
    bool borrowed = false;

    View view_of(const engine::GameState& state) const;
};

/// Nothing for a guest who waits for a seat in a game that allows no spectators.
std::optional<Perspective> perspective_of(const Game& game, const Client& client);

/// Sends everyone present whatever they have not been sent yet.
void publish(Game& game, GameCache& games, const ServerClock& clock);

}  // namespace brawl::host
