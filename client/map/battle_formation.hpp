#pragma once

#include "client/map/battle_stage.hpp"

namespace brawl::client {

/// The two fleets in ranks, with the front of each line nearest the enemy. Both are drawn to one scale, the largest at
/// which they fit, so a skirmish has a few large ships and a great battle has swarms.
class Formation {
public:
    Formation(const BattleScript& script, const BattleStage& stage);

    Vec facing(int side) const { return {side == stage_.left_side ? 1.0F : -1.0F, 0}; }
    float radius_of(int side, std::size_t mark) const { return berths_[side][mark].radius; }
    /// The fleets close as the battle begins.
    Vec place_of(int side, std::size_t mark, float time) const;

private:
    struct Berth {
        /// Behind the front of the line, and below its middle.
        Vec offset;
        float radius = 0;
    };
    /// Gives the depth of the line, where a ship of the ruleset's takes `room`.
    float draw_up(int side, float room);

    const BattleScript& script_;
    const BattleStage& stage_;
    std::array<std::vector<Berth>, 2> berths_;
    /// From the middle of the stage to each front.
    float front_ = 0;
};

}  // namespace brawl::client
