#pragma once

#include "shared/game/chronicle.hpp"

namespace brawl::v1 {
class Chronicle;
}

namespace brawl::wire {

void encode(const Chronicle& chronicle, v1::Chronicle& message);
/// Refuses one that is not of a game with this many seats.
Result<Chronicle> decode(const v1::Chronicle& message, std::size_t seats);

}  // namespace brawl::wire
