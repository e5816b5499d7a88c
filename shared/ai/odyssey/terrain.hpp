#pragma once

#include "shared/ai/model/board.hpp"

namespace brawl::ai {

/// Adds what guards, peoples, doctrines, designs and wards change about the world. The board's powers must be there.
void imagine_terrain(const View& view, Setting& setting, Board& board);

}  // namespace brawl::ai
