#pragma once

#include "server/engine/drawing/draw_map.hpp"

namespace brawl::engine {

/// A galaxy of one of the shapes, with its lairs and nebulae. Its turn, and who sits where, are drawn by lot.
Result<SectoredMap> draw_shape(const Ruleset& rules, Shape shape, int seats, int stars_per_seat, Dice& dice);

}  // namespace brawl::engine
