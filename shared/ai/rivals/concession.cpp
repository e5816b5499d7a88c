#include "shared/ai/rivals/concession.hpp"

#include <bit>

#include "shared/ai/rivals/attitude.hpp"
#include "shared/game/concession.hpp"
#include "shared/game/odyssey/beacons.hpp"

namespace brawl::ai {
namespace {

// In percent of the stars that win.
/// The leader must be past what an alliance may start with.
constexpr int decisive_size = 76;
/// It must be this far ahead. One side against one swings further, since every star lost is the other's gain.
struct DecisiveLead {
    int among_many;
    int in_a_duel;
};
constexpr DecisiveLead lead_by_stars{35, 45};
/// A small side can still win by beacons.
constexpr DecisiveLead lead_with_beacons{55, 80};
/// An offer stands until the lead is this much less, so that it does not come and go with each star.
constexpr int leeway = 10;

struct Holdings {
    int stars = 0;
    int beacons = 0;
};

Holdings holdings_of_side(const View& view, SeatId seat) {
    return {stars_of_side(view, seat), beacons_held_by(view, side_of_seat(view, seat))};
}

}  // namespace

bool is_hopeless(const View& view, SeatId seat) {
    const SeatSet leaders = leading_side(view);
    if (leaders.empty() || leaders.contains(seat) || view[seat].out) return false;
    const int slack = view.concession.agreed.contains(seat) ? leeway : 0;
    // Not the larger share that wins among few sides: the marks above were measured against this one.
    const int needed = stars_to_win(*view.rules, view.star_count);
    const Holdings lead = holdings_of_side(view, static_cast<SeatId>(std::countr_zero(leaders.bits)));
    if (100 * lead.stars < (decisive_size - slack) * needed) return false;
    const std::span<const SeatId> seats = first_seats(view.seats.size());
    const bool duel = std::ranges::all_of(seats, [&](SeatId other) {
        return view[other].out || leaders.contains(other) || pact_between(view, seat, other) == PactLevel::alliance;
    });
    const DecisiveLead decisive = view.rules->beacons.enabled ? lead_with_beacons : lead_by_stars;
    const int gap = (duel ? decisive.in_a_duel : decisive.among_many) - slack;
    return std::ranges::all_of(seats, [&](SeatId other) {
        const bool ours = pact_between(view, seat, other) == PactLevel::alliance;
        if (view[other].out || leaders.contains(other) || (!ours && view.concession.agreed.contains(other)))
            return true;
        const Holdings held = holdings_of_side(view, other);
        return 100 * (lead.stars - held.stars) >= gap * needed && (held.beacons == 0 || held.beacons < lead.beacons);
    });
}

std::optional<bool> concession_of(const View& view) {
    if (!view.seat || view.outcome || view[*view.seat].out || view.rules->goal.enabled) return std::nullopt;
    const bool agrees = leading_side(view).contains(*view.seat) || is_hopeless(view, *view.seat);
    return agrees == view.concession.agreed.contains(*view.seat) ? std::nullopt : std::optional(agrees);
}

}  // namespace brawl::ai
