#pragma once

#include "client/session/planning/recent_turns.hpp"

// A wait is counted in turns, so a change of speed parts ships that were ordered to arrive together.
namespace brawl::client {

/// A waiting launch, with the wait that brings it back in step with its partners.
struct Retiming {
    StandingId id{};
    Move move;
};

/// For the launches that `orders` keeps, where some wait will do it.
std::vector<Retiming> retimings(const View& view, const Orders& orders, const RecentTurns& recent);

}  // namespace brawl::client
