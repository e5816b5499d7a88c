#pragma once

#include "client/map/battle_script.hpp"
#include "client/ui/draw.hpp"

namespace brawl::client {

/// Where and in what colours a battle is drawn.
struct BattleStage {
    ui::Rect box;
    /// The side that stands on the left.
    int left_side = 0;
    std::array<ui::Ink, 2> inks{};
};

/// The ships, shots, shields and explosions at `time`, in acts.
void draw_battle(ui::Canvas& on, const Ruleset& rules, const BattleScript& script, const BattleStage& stage,
                 float time);

}  // namespace brawl::client
