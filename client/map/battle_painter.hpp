#pragma once

#include "client/map/art/scenery.hpp"
#include "client/map/battle_stage.hpp"
#include "client/map/stamps.hpp"

namespace brawl::client {

/// Draws battles, and keeps the pictures that they need. The window must be open.
class BattlePainter {
public:
    /// The sky, the star and its world, which lie behind those who defend them. It fills the box.
    void draw_scenery(ui::Canvas& on, Rect box, const SkyLook& sky, const BattleStage& stage);
    /// The ships, beams, shields, explosions and wrecks at `time`, in acts. Attackers arrive from about -0.8.
    void draw_fleets(ui::Canvas& on, const BattleScript& script, const BattleStage& stage, float time);

private:
    std::optional<Vista> vista_;
    std::optional<Planet> planet_;
    Lights lights_;
    Stamps stamps_;
    /// The stage whose ships are in `stamps_`.
    BattleStage stamped_;
};

}  // namespace brawl::client
