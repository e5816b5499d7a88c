#pragma once

#include "client/session/review/moment.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {

/// Finds the turn on which a game swung. For a seat that was overrun, that is when its empire began to shrink for good.
/// Otherwise it is when the winners took the beacons, or pulled clear in stars and stayed so.
class SwingFinder {
public:
    /// With no seat, as an onlooker would tell it.
    explicit SwingFinder(std::optional<SeatId> you) : you_(you) {}

    /// Call for each view without fog, in order.
    void add(const View& view);
    /// Nothing after a draw, or if the winners never led.
    std::optional<Moment> swing(const View& last, const SeatNames& names) const;

private:
    struct Capture {
        StarId star{};
        SeatId taker{};
        int defenders = -1;
    };
    struct Standing {
        /// Both by seat. Its stars include those of its allies at the time, and a gain is its hardest-won star of the
        /// turn.
        std::vector<int> stars;
        std::vector<std::optional<Capture>> gains;
        /// Yours or an ally's.
        std::optional<Capture> your_loss;
        bool you_have_allies = false;
    };

    std::optional<Moment> decline(const View& last, const SeatNames& names) const;
    std::optional<Moment> breakaway(const View& last, const SeatNames& names) const;

    std::optional<SeatId> you_;
    /// After each turn, from the start at 0.
    std::vector<Standing> standings_;
};

}  // namespace brawl::client
