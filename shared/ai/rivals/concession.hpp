#pragma once

#include "shared/game/view.hpp"

// When a bot gives up. It reads only what is public, so an offer to concede gives nothing away.
// `brawl-sim arena --hopeless` reports how often it is wrong, and the turns that it saves.
namespace brawl::ai {

/// Whether the seat has next to no chance left, and nor has any other that fights on against the leader.
bool is_hopeless(const View& view, SeatId seat);

/// For `Orders::concede`: it offers while hopeless, takes that back if hope returns, and accepts whenever it leads.
std::optional<bool> concession_of(const View& view);

}  // namespace brawl::ai
