#pragma once

#include <deque>

#include "client/session/match.hpp"
#include "client/session/review/background.hpp"
#include "client/session/review/debrief.hpp"
#include "shared/game/chronicle.hpp"
#include "shared/wire/replay.hpp"

namespace brawl::client {

/// Without fog.
Result<ViewPtr> last_view_of(const wire::Replay& replay);

/// A replay, read in the background as its parts are asked for. Each is empty until it is ready.
class Review {
public:
    explicit Review(wire::Replay replay);

    const wire::Replay& replay() const { return replay_; }
    /// By seat, and safe to show.
    const std::vector<std::string>& names() const { return names_; }
    /// Through a seat's eyes, or with no seat, without fog. Only the turns around the last one asked for are kept.
    std::optional<Result<ViewPtr>> view(std::optional<SeatId> eyes, Turn turn);
    /// Without fog.
    const Result<ViewPtr>* last_view();
    const Result<Chronicle>* chronicle();
    /// For a seat, or with none for an onlooker.
    const Result<Debrief>* debrief(std::optional<SeatId> seat);

    /// Views in a row.
    struct Stretch {
        std::optional<SeatId> eyes;
        /// The turn that it was read for.
        Turn around = 0;
        std::deque<ViewPtr> views;
        /// Why it stops before that turn, if it does.
        std::string fault;
    };

private:
    wire::Replay replay_;
    std::vector<std::string> names_;
    Stretch kept_;
    std::optional<Background<Stretch>> coming_;
    std::optional<Background<Result<ViewPtr>>> last_view_;
    std::optional<Background<Result<Chronicle>>> chronicle_;
    std::map<std::optional<SeatId>, Background<Result<Debrief>>> debriefs_;
};

}  // namespace brawl::client
