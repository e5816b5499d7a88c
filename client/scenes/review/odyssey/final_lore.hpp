#pragma once

#include "client/scenes/review/results.hpp"

namespace brawl::client {

/// Under the standings: each seat's people, beacons, known cards and known designs. Nothing in a game without them.
void draw_final_lore(const GameResults& game);

}  // namespace brawl::client
