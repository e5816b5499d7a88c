#pragma once

#include "shared/game/frontier/diplomacy.hpp"

// A game ends by concession once every seat in it has agreed: the others by offering, and the leaders by accepting.
namespace brawl {

/// The side with the most stars, or no one if that is a tie. It works alike on a view and on the true state.
template <class World, class CountStars>
SeatSet leading_side(const World& world, CountStars stars_of) {
    SeatSet leaders;
    int most = 0;
    bool tied = false;
    for (const SeatId seat : first_seats(world.seats.size())) {
        if (world[seat].out || leaders.contains(seat)) continue;
        SeatSet side;
        int stars = 0;
        for (const SeatId other : first_seats(world.seats.size())) {
            if (standing_between(world, seat, other) != PactLevel::alliance) continue;
            side.add(other);
            stars += stars_of(world[other]);
        }
        if (stars < most) continue;
        tied = stars == most;
        leaders = side;
        most = stars;
    }
    return tied ? SeatSet{} : leaders;
}

inline SeatSet leading_side(const View& view) {
    return leading_side(view, [](const SeatView& seat) { return seat.stars; });
}

/// The seats that must still agree.
template <class World>
SeatSet yet_to_agree(const World& world) {
    SeatSet seats;
    for (const SeatId seat : first_seats(world.seats.size())) {
        if (!world[seat].out && !world.concession.agreed.contains(seat)) seats.add(seat);
    }
    return seats;
}

/// Whether all the rest have offered to concede to the view's seat, which has not yet accepted.
inline bool is_offered_victory(const View& view) {
    const SeatSet leaders = view.concession.leaders;
    const SeatSet waiting = yet_to_agree(view);
    return view.seat && !view.outcome && leaders.contains(*view.seat) && waiting.contains(*view.seat) &&
           (waiting.bits & ~leaders.bits) == 0;
}

}  // namespace brawl
