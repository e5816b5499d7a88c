#pragma once

#include "client/map/battle_script.hpp"
#include "client/map/ship_art.hpp"

namespace brawl::client {

/// Where a battle is drawn, and how its sides look.
struct BattleStage {
    Rect box;
    /// The side that stands on the left.
    int left_side = 0;
    std::array<std::optional<SeatId>, 2> seats;
    std::array<std::array<ShipLook, max_ship_types>, 2> looks;
    /// The light of the star fought over.
    Ink sun = ui::ink::white;
};

BattleStage stage_for(const View& view, const BattleReport& report, Rect box, int left_side);

/// The ships, beams, shields, explosions and wrecks at `time`, in acts.
void draw_battle(ui::Canvas& on, const BattleScript& script, const BattleStage& stage, float time);

}  // namespace brawl::client
