#pragma once

#include <vector>

#include "shared/game/view.hpp"

// What follows from a view and the orders drafted against it.
namespace brawl {

bool is_cancelled(const Orders& orders, StandingId id);
/// The seat's empire with the draft's settings applied.
Empire empire_under(const View& view, const Orders& orders);
/// The draft's moves, then the standing orders that it keeps, each with its delay counted from this turn.
std::vector<Move> planned_moves(const View& view, const Orders& orders);

/// What `free_ships` gives for each star, by id, in one pass over the orders.
std::vector<Ships> free_ships_by_star(const View& view, const Orders& orders);

/// The seat's ships that reach a star in one turn, flying or planned, and so fight as one.
Force arriving_force(const View& view, const Orders& orders, StarId target, Turn arrival);

struct Attack {
    StarId star{};
    Turn arrival = 0;

    auto operator<=>(const Attack&) const = default;
};

/// Where and when the seat's fleets in flight will fight, each once.
std::vector<Attack> attacks_in_flight(const View& view);

}  // namespace brawl
