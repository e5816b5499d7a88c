#pragma once

#include "shared/ai/model/board.hpp"
#include "shared/ai/style.hpp"

namespace brawl::ai {

/// Before planning: lets the market and relics change what stars are worth.
void appraise_stars(const View& view, Setting& setting, Board& board, Style& style);

}  // namespace brawl::ai
