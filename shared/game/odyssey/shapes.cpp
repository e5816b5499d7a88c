#include "shared/game/odyssey/shapes.hpp"

#include <algorithm>
#include <numbers>

namespace brawl {
namespace {

constexpr Length rim_space = 3 * one_square;
constexpr double cluster_gap = 6 * one_square;
constexpr double rift_width = 7 * one_square;
/// The shares of a galaxy's room that lie in a rift's core and that a spiral's arms fill.
constexpr double core_share = 0.25;
constexpr double arm_share = 0.62;
/// As shares of a spiral's radius: its hub, where the arms merge, and where the homes are.
constexpr double hub_end = 0.3;
constexpr double spiral_home = 0.72;

/// From 0 to 1.
double fraction(Dice& dice) {
    constexpr int grain = 1'000'000;
    return static_cast<double>(dice.below(grain)) / grain;
}

Point polar(double out, double angle) {
    return Rotation(angle)({-static_cast<Length>(out), 0});
}

}  // namespace

ShapePlan::ShapePlan(const GalaxyRules& rules, Shape shape, int seats, int stars_per_seat, double turn)
    : shape_(shape), half_angle_(std::numbers::pi / seats) {
    const double side = rules.sector_side * one_square;
    const double area = side * side * stars_per_seat / rules.stars_per_seat;
    // The square of the radius of a disc with room for every sector.
    const double disc = area / half_angle_;
    if (shape == Shape::spiral) {
        outer_ = std::sqrt(disc / (hub_end * hub_end + arm_share * (1 - hub_end * hub_end)) * 0.9);
    } else if (shape == Shape::clusters) {
        const double radius = std::sqrt(0.85 * area / std::numbers::pi);
        inner_ = (radius + cluster_gap / 2) / Rotation(half_angle_).sin - radius;
        outer_ = inner_ + 2 * radius;
    } else if (shape == Shape::rift) {
        core_ = std::sqrt(core_share * disc);
        inner_ = core_ + rift_width;
        outer_ = std::sqrt(inner_ * inner_ + (1 - core_share) * disc * 0.9);
    } else {
        const double width = std::min(0.72 * std::sqrt(area), std::sqrt(disc / 2));
        inner_ = disc / (2 * width) - width / 2;
        outer_ = inner_ + width;
    }
    for (int sector = 0; sector < seats; ++sector) rotations_.emplace_back(turn + 2 * half_angle_ * sector);
}

Outline ShapePlan::outline() const {
    const Length side = 2 * (static_cast<Length>(outer_) + rim_space);
    return {{side, side}, true};
}

Point ShapePlan::home() const {
    return polar(shape_ == Shape::spiral ? spiral_home * outer_ : inner_ + 0.6 * (outer_ - inner_), 0);
}

Point ShapePlan::border() const {
    const double middle = (inner_ + outer_) / 2;
    switch (shape_) {
        case Shape::spiral: return polar(0.55 * outer_, half_angle_);
        case Shape::clusters: return polar(std::max(cluster_gap, middle * Rotation(half_angle_).cos), half_angle_);
        case Shape::rift: return polar(core_ + rift_width / 2, half_angle_);
        default: return polar(middle, half_angle_);
    }
}

Point ShapePlan::spot_between(Dice& dice, double inner, double outer) const {
    const double out = std::sqrt(inner * inner + fraction(dice) * (outer * outer - inner * inner));
    return polar(out, half_angle_ * (2 * fraction(dice) - 1));
}

Point ShapePlan::draw_spot(Dice& dice) const {
    if (shape_ == Shape::spiral) {
        const double out = std::sqrt(fraction(dice));
        // Many arms are narrow already, so they wind less.
        const double winding = 2 * std::sqrt(half_angle_) * (out - spiral_home);
        const double across = half_angle_ * (2 * fraction(dice) - 1);
        return polar(out * outer_, winding + across * (out < hub_end ? 1 : arm_share));
    }
    if (shape_ == Shape::clusters) {
        const double radius = (outer_ - inner_) / 2;
        const double out = radius * std::sqrt(fraction(dice));
        const Point offset = polar(out, std::numbers::pi * (2 * fraction(dice) - 1));
        return {offset.x - static_cast<Length>(inner_ + radius), offset.y};
    }
    const bool in_core = shape_ == Shape::rift && fraction(dice) < core_share;
    return in_core ? spot_between(dice, 0, core_) : spot_between(dice, inner_, outer_);
}

Point ShapePlan::draw_nebula_spot(Dice& dice) const {
    if (shape_ == Shape::rift) return spot_between(dice, core_ + rift_width / 4, inner_ + rift_width / 4);
    return spot_between(dice, std::max(inner_, outer_ / 4), 0.9 * outer_);
}

Point ShapePlan::place(Point spot, int sector) const {
    const Point turned = rotations_[sector](spot);
    const Length middle = outline().size.x / 2;
    return {middle + turned.x, middle + turned.y};
}

std::vector<Point> ShapePlan::dust(int spots_a_sector) const {
    Dice dice(0);
    std::vector<Point> places;
    for (int sector = 0; sector < std::ssize(rotations_); ++sector) {
        for (int spot = 0; spot < spots_a_sector; ++spot) places.push_back(place(draw_spot(dice), sector));
    }
    return places;
}

}  // namespace brawl
