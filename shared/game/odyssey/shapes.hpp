#pragma once

#include <vector>

#include "shared/game/dice.hpp"
#include "shared/game/rotation.hpp"
#include "shared/game/ruleset.hpp"

namespace brawl {

/// Where a galaxy of some shape has its stars. Every sector is a turned copy of the first, so all starts are equal.
/// A spot is a place in the first sector, measured from the galaxy's centre.
class ShapePlan {
public:
    /// `shape` must not be `any`. `turn` turns the whole galaxy, in radians.
    ShapePlan(const GalaxyRules& rules, Shape shape, int seats, int stars_per_seat, double turn = 0);

    Outline outline() const;
    Point home() const;
    /// As far from this sector's home as from the next one's.
    Point border() const;
    Point draw_spot(Dice& dice) const;
    Point draw_nebula_spot(Dice& dice) const;
    /// A spot's copy in a sector, within the outline.
    Point place(Point spot, int sector) const;

    /// Places that show the shape and say nothing about any game's stars.
    std::vector<Point> dust(int spots_a_sector) const;

private:
    Point spot_between(Dice& dice, double inner, double outer) const;

    Shape shape_;
    double half_angle_;
    /// From the centre, in thousandths of a square: the rim, and where the sector's own band or cluster begins.
    double outer_ = 0;
    double inner_ = 0;
    /// For `rift`: the rim of the core.
    double core_ = 0;
    std::vector<Rotation> rotations_;
};

}  // namespace brawl
