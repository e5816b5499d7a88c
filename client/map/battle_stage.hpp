#pragma once

#include "client/map/battle_script.hpp"
#include "client/map/ship_art.hpp"

namespace brawl::client {

/// Where a battle's ships are drawn, and how its sides look.
struct BattleStage {
    Rect box;
    /// The side that stands on the left.
    int left_side = 0;
    std::array<std::optional<SeatId>, 2> seats;
    std::array<std::array<ShipLook, max_ship_types>, 2> looks;
    /// The light of the star fought over, and the seed of its world.
    Ink sun = ui::ink::white;
    int world = 0;
};

BattleStage stage_for(const View& view, const BattleReport& report, Rect box, int left_side);

/// The seed of the planet that is shown for a star.
int world_of(const StarView& star);

}  // namespace brawl::client
