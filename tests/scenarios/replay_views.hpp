#pragma once

#include "shared/wire/replay.hpp"

namespace brawl::test {

/// Every view of a short game, through a seat's eyes or without fog.
inline Result<std::vector<View>> views_in(const wire::Replay& replay, std::optional<SeatId> eyes) {
    std::vector<View> views;
    const Result<> read = replay.read({eyes}, 1, [&](const wire::ReplayTurn& turn) {
        views.push_back(*turn.views.front());
        return true;
    });
    if (!read) return std::unexpected(read.error());
    return views;
}

}  // namespace brawl::test
