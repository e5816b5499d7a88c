#include "server/engine/drawing/sectors.hpp"

#include <cmath>
#include <numbers>
#include <vector>

#include "shared/game/rotation.hpp"

namespace brawl::engine {
namespace {

/// A length of the ruleset's sector, grown for more stars.
Length grown(const GalaxyRules& rules, int squares, int stars_per_seat) {
    const std::int64_t length = squares * one_square;
    return static_cast<Length>(whole_root(length * length * stars_per_seat / rules.stars_per_seat));
}

/// Four squares, clockwise from the top left. A spot is measured from the outer corner, in whole squares.
class Corners final : public Sectors {
public:
    Corners(const GalaxyRules& rules, int stars_per_seat)
        : side_(nearest_square(grown(rules, rules.sector_side, stars_per_seat))),
          first_(rules.outer_margin),
          last_(side_ - rules.inner_margin),
          last_home_(std::min(last_, nearest_square(grown(rules, rules.home_depth, stars_per_seat)))) {}

    Outline outline() const override { return {{2 * side_ * one_square, 2 * side_ * one_square}}; }

    std::optional<Point> draw_spot(Dice& dice, bool home) const override {
        const int last = home ? last_home_ : last_;
        if (last < first_) return std::nullopt;
        return Point{dice.between(first_, last) * one_square, dice.between(first_, last) * one_square};
    }

    Point place(Point spot, int sector) const override {
        const Point far = outline().size;
        return {sector == 1 || sector == 2 ? far.x - spot.x : spot.x, sector >= 2 ? far.y - spot.y : spot.y};
    }

    Point centre(int sector) const override { return place({side_ * one_square / 2, side_ * one_square / 2}, sector); }
    bool rounds() const override { return false; }

private:
    static int nearest_square(Length length) { return (length + one_square / 2) / one_square; }

    int side_;
    int first_;
    int last_;
    int last_home_;
};

/// Equal wedges of a disc. A spot is measured from the disc's centre, with the first wedge pointing left.
class Wedges final : public Sectors {
public:
    Wedges(const GalaxyRules& rules, int seats, int stars_per_seat)
        : rules_(rules),
          half_angle_(std::numbers::pi / seats),
          radius_(static_cast<Length>(grown(rules, rules.sector_side, stars_per_seat) / std::sqrt(half_angle_))) {
        for (int sector = 0; sector < seats; ++sector) rotations_.emplace_back(2 * half_angle_ * sector);
    }

    Outline outline() const override { return {{2 * radius_, 2 * radius_}, true}; }

    std::optional<Point> draw_spot(Dice& dice, bool home) const override {
        // Leaves room for rounding and for the nudges that make it fair.
        constexpr Length slack = 100;
        const Length furthest = radius_ - rules_.rim_margin * one_square - slack;
        if (home) {
            const int least = radius_ / 100 * rules_.home_radius_min_percent + slack;
            const int most = std::max(least, radius_ / 100 * rules_.home_radius_max_percent - slack);
            const Length out = dice.between(least, most);
            return out <= furthest ? std::optional(Point{-out, 0}) : std::nullopt;
        }
        if (furthest <= 0) return std::nullopt;
        constexpr int grain = 1'000'000;
        const auto out = static_cast<Length>(furthest * std::sqrt(static_cast<double>(dice.below(grain)) / grain));
        return Rotation(half_angle_ * dice.between(-grain, grain) / grain)({-out, 0});
    }

    Point place(Point spot, int sector) const override {
        const Point turned = rotations_[sector](spot);
        return {radius_ + turned.x, radius_ + turned.y};
    }

    Point centre(int sector) const override {
        const double centroid = 2 * radius_ * Rotation(half_angle_).sin / (3 * half_angle_);
        return place({-static_cast<Length>(centroid), 0}, sector);
    }

    bool rounds() const override { return true; }

private:
    GalaxyRules rules_;
    double half_angle_;
    Length radius_;
    std::vector<Rotation> rotations_;
};

}  // namespace

std::unique_ptr<Sectors> make_sectors(const GalaxyRules& rules, Layout layout, int seats, int stars_per_seat) {
    if (layout == Layout::ring) return std::make_unique<Wedges>(rules, seats, stars_per_seat);
    return std::make_unique<Corners>(rules, stars_per_seat);
}

}  // namespace brawl::engine
