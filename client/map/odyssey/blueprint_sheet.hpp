#pragma once

#include "client/map/ship_art.hpp"

namespace brawl::client {

/// A design on squared paper, with its measures and its modules named where the box has room for them.
void draw_blueprint_sheet(ui::Canvas& on, Rect box, const Ruleset& rules, const Blueprint& blueprint,
                          std::optional<SeatId> seat);

}  // namespace brawl::client
