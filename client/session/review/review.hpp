#pragma once

#include "client/session/match.hpp"
#include "client/session/review/background.hpp"
#include "shared/game/chronicle.hpp"
#include "shared/wire/replay.hpp"

namespace brawl::client {

/// A replay, unpacked in the background as its parts are asked for. Each is null until it is ready.
class Review {
public:
    explicit Review(wire::Replay replay);

    const wire::Replay& replay() const { return replay_; }
    /// By seat, and safe to show.
    const std::vector<std::string>& names() const { return names_; }
    /// Through a seat's eyes, or with no seat, without fog. Only the last seat asked for is kept.
    const Result<Views>* views(std::optional<SeatId> eyes = {});
    const Chronicle* chronicle();

private:
    wire::Replay replay_;
    std::vector<std::string> names_;
    Background<Result<Views>> full_views_;
    std::optional<SeatId> eyes_;
    std::optional<Background<Result<Views>>> seat_views_;
    std::optional<Background<Chronicle>> chronicle_;
};

}  // namespace brawl::client
