#pragma once

#include "client/map/battle_stage.hpp"

namespace brawl::client {

/// The two fleets in ranks, with the front of each line nearest the enemy. Ships are as large as fits, so a skirmish
/// has a few large ones and a great battle has wedges of small ones. A far smaller fleet is enlarged a little, to be
/// seen.
class Formation {
public:
    Formation(const BattleScript& script, const BattleStage& stage);

    Vec facing(int side) const { return {side == stage_.left_side ? 1.0F : -1.0F, 0}; }
    float radius_of(int side, std::size_t mark) const { return berths_[side][mark].radius; }
    /// The attackers fly in, the fleets close round by round, and rear ranks move up as the front falls.
    Vec place_of(int side, std::size_t mark, float time) const;

private:
    struct Berth {
        /// Behind the front of the line, and below its middle.
        Vec offset;
        float radius = 0;
    };
    /// The ships of one type, in wedges that share out evenly among as few ranks as hold them.
    struct Block {
        int ships = 0;
        float length = 0;
        int wedge_rows = 1;
        int wedges = 0;
        int ranks = 0;
        /// What a wedge takes, in depth and across.
        Vec cell;
    };
    /// Where a ship of the ruleset's is `room` long.
    std::vector<Block> blocks_of(int side, float room) const;
    void draw_up(int side, const std::vector<Block>& blocks);
    void plan_advance(int side);

    const BattleScript& script_;
    const BattleStage& stage_;
    std::array<std::vector<Berth>, 2> berths_;
    /// For each act, how far a side moves up after it.
    std::array<std::vector<float>, 2> advances_;
    /// From the middle of the stage to each front.
    float front_ = 0;
};

}  // namespace brawl::client
