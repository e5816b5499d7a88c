#include "server/engine/drawing/draw_shape.hpp"

#include <numbers>

#include "shared/game/odyssey/shapes.hpp"
#include "shared/game/reach.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/star_names.hpp"

namespace brawl::engine {
namespace {

/// In distances measured: about a second.
constexpr std::int64_t shape_work_limit = 600'000'000;
/// Keeps copies, which differ by their rounding, on the same side of the limits on spacing and range.
constexpr Length rounding_slack = 5;

/// Grows the first sector star by star, each within range of one before, and all its copies with it.
class Grower {
public:
    Grower(const Ruleset& rules, const ShapePlan& plan, int seats, Dice& dice)
        : rules_(rules), plan_(plan), seats_(seats), dice_(dice), range_(abilities_at(rules, 0).range) {}

    /// The home, then any lair, then the rest.
    std::optional<std::vector<Point>> grow(std::size_t count) {
        while (work_ < shape_work_limit) {
            spots_.clear();
            stars_.clear();
            work_ += 10'000;
            bool going = try_spot(plan_.home(), true) && (!rules_.guardians.enabled || try_spot(plan_.border(), true));
            while (going && spots_.size() < count) going = add_any();
            if (going && is_playable()) return spots_;
        }
        return std::nullopt;
    }

private:
    bool add_any() {
        for (int tries = 0; tries < 5 * rules_.galaxy.placing_tries && work_ < shape_work_limit; ++tries) {
            work_ += 200;
            const Point spot = plan_.draw_spot(dice_);
            // A home gets its neighbours first, since a start with no choice of targets would be thrown away.
            const bool wanted = home_neighbours() >= rules_.galaxy.home_neighbours || within(spot, spots_[0], range_);
            if (wanted && try_spot(spot, false)) return true;
        }
        return false;
    }

    bool try_spot(Point spot, bool may_stand_alone) {
        const Point place = plan_.place(spot, 0);
        const Length spacing = rules_.galaxy.star_spacing * one_square + rounding_slack;
        bool joined = may_stand_alone;
        for (const Point other : stars_) {
            ++work_;
            if (within(place, other, spacing)) return false;
            joined = joined || within(place, other, range_ - rounding_slack);
        }
        if (!joined || within(place, plan_.place(spot, 1), spacing)) return false;
        spots_.push_back(spot);
        for (int sector = 0; sector < seats_; ++sector) stars_.push_back(plan_.place(spot, sector));
        return true;
    }

    int home_neighbours() const { return count_neighbours(spots_, 0, range_ - rounding_slack); }

    bool is_playable() {
        work_ += std::ssize(stars_) * std::ssize(stars_) / 2;
        return home_neighbours() >= rules_.galaxy.home_neighbours &&
               std::ranges::count(largest_cluster(stars_, range_ - rounding_slack), false) == 0;
    }

    const Ruleset& rules_;
    const ShapePlan& plan_;
    int seats_;
    Dice& dice_;
    Length range_;
    std::vector<Point> spots_;
    std::vector<Point> stars_;
    std::int64_t work_ = 0;
};

/// As many as find room, clear of each other and of the homes.
std::vector<Nebula> draw_nebulae(const NebulaRules& rules, const ShapePlan& plan, int seats, Dice& dice) {
    constexpr int tries = 60;
    std::vector<Nebula> nebulae;
    for (int tried = 0; tried < tries && std::ssize(nebulae) < rules.per_seat * seats; ++tried) {
        const Point spot = plan.draw_nebula_spot(dice);
        const Length radius = dice.between(rules.least_radius * one_square, rules.most_radius * one_square);
        const Point centre = plan.place(spot, 0);
        bool clear = !within(centre, plan.place(spot, 1), 2 * radius);
        for (const Nebula& other : nebulae) clear = clear && !within(centre, other.centre, radius + other.radius);
        for (int sector = 0; sector < seats; ++sector) {
            clear = clear && !within(centre, plan.place(plan.home(), sector), radius + 2 * one_square);
        }
        for (int sector = 0; clear && sector < seats; ++sector) nebulae.push_back({plan.place(spot, sector), radius});
    }
    return nebulae;
}

}  // namespace

Result<SectoredMap> draw_shape(const Ruleset& rules, Shape shape, int seats, int stars_per_seat, Dice& dice) {
    constexpr int steps_of_a_turn = 3600;
    if (shape == Shape::any) shape = static_cast<Shape>(dice.between(1, shape_names.size() - 1));
    const double turn = 2 * std::numbers::pi * (dice.below(steps_of_a_turn) - steps_of_a_turn / 2.0) / steps_of_a_turn;
    const ShapePlan plan(rules.galaxy, shape, seats, stars_per_seat, turn);
    const std::size_t count = stars_per_seat + (rules.guardians.enabled ? 1 : 0);
    const bool in_bounds = plan.outline().size.x <= max_map_side * one_square;
    const auto spots = in_bounds ? Grower(rules, plan, seats, dice).grow(count) : std::nullopt;
    if (!spots) {
        return refuse("The ruleset's [galaxy] figures and starting range allow no {} of {} seats with {} stars each",
                      shape_names[index(shape)], seats, stars_per_seat);
    }

    SectoredMap chart{.map = {.outline = plan.outline()}, .centres = std::vector<Point>(seats)};
    std::vector<std::string> names = draw_star_names(count * seats, dice);
    std::vector<Colour> colours = draw_colours(stars_per_seat, dice);
    if (rules.guardians.enabled) colours.insert(colours.begin() + 1, Colour::yellow);
    std::vector<SeatId> sitters(first_seats(seats).begin(), first_seats(seats).end());
    dice.shuffle(sitters);
    for (int sector = 0; sector < seats; ++sector) {
        const SeatId seat = sitters[sector];
        chart.centres[index(seat)] = plan.place(along(plan.home(), {}, 1, 4), sector);
        for (std::size_t slot = 0; slot < count; ++slot) {
            const bool lair = rules.guardians.enabled && slot == 1;
            chart.map.stars.push_back({.name = std::move(names[chart.map.stars.size()]),
                                       .position = plan.place((*spots)[slot], sector),
                                       .colour = colours[slot],
                                       .home = slot == 0 ? std::optional(seat) : std::nullopt,
                                       .landmark = lair ? Landmark::lair : Landmark::none});
            chart.sectors.push_back(seat);
        }
    }
    if (rules.nebulae.enabled) chart.map.nebulae = draw_nebulae(rules.nebulae, plan, seats, dice);
    return chart;
}

}  // namespace brawl::engine
