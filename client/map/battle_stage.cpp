#include "client/map/battle_stage.hpp"

#include "client/map/odyssey/pictures.hpp"

namespace brawl::client {

int world_of(const StarView& star) {
    return static_cast<int>(scatter(star.position.x, star.position.y) * 6000);
}

BattleStage stage_for(const View& view, const BattleReport& report, Rect box, int left_side) {
    BattleStage stage{.box = box, .left_side = left_side, .seats = {report.attacker, report.defender}};
    for (const int side : {0, 1}) {
        const Ships& ships = (side == 0 ? report.battle.attacker : report.battle.defender).ships;
        for (ShipTypeIndex type = 0; type < max_ship_types; ++type) {
            if (ships[type] > 0) stage.looks[side][type] = look_of(view, stage.seats[side], type);
        }
    }
    if (const StarView* star = view.stars.find(report.star)) {
        stage.sun = view.space.in_veil(star->position) ? aether_ink : ui::star_ink(star->body.colour);
        stage.world = world_of(*star);
    }
    return stage;
}

}  // namespace brawl::client
