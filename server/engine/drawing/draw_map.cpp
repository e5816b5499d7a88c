#include "server/engine/drawing/draw_map.hpp"

#include <algorithm>

#include "server/engine/drawing/sectors.hpp"
#include "shared/game/reach.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/star_names.hpp"

namespace brawl::engine {
namespace {

/// In distances measured; the largest maps of the built-in rulesets need about a tenth of it.
constexpr std::int64_t work_limit = 600'000'000;

/// Every range, scan and flight time changes at a multiple of half a square.
constexpr Length half_square = one_square / 2;

/// The same for two distances exactly when no rule can tell them apart.
int distance_class(Point a, Point b) {
    const Length whole = distance(a, b);
    const bool on_the_mark = whole % half_square == 0 && within(a, b, whole);
    return whole / half_square * 2 + (on_the_mark ? 0 : 1);
}

/// Places stars, sector by sector in one list with each home first.
class Placer {
public:
    Placer(const Ruleset& rules, const Sectors& sectors, int seats, int stars_per_seat, bool copies, Dice& dice)
        : rules_(rules), sectors_(sectors), seats_(seats), per_seat_(stars_per_seat), copies_(copies), dice_(dice) {}

    std::optional<std::vector<Point>> draw() {
        while (work_ < work_limit) {
            stars_.assign(static_cast<std::size_t>(seats_) * per_seat_, {});
            placed_.assign(stars_.size(), false);
            if (fill_gaps() && (all_reached() || mend()) && homes_have_neighbours()) return stars_;
        }
        return std::nullopt;
    }

private:
    Length range() const { return abilities_at(rules_, 0).range; }
    int at(int sector, int slot) const { return sector % seats_ * per_seat_ + slot; }

    bool fill_gaps() {
        for (int star = 0; std::cmp_less(star, stars_.size()); ++star) {
            if (!placed_[star] && !place(star / per_seat_, star % per_seat_)) return false;
        }
        return true;
    }

    bool place(int sector, int slot) {
        for (int tries = 0; tries < rules_.galaxy.placing_tries && work_ < work_limit; ++tries) {
            work_ += 200;
            const auto spot = sectors_.draw_spot(dice_, slot == 0);
            if (!spot) continue;
            put(*spot, sector, slot);
            if (has_room(at(sector, slot)) && (!sectors_.rounds() || nudge_until_fair(*spot, slot))) return true;
        }
        return false;
    }

    void put(Point spot, int sector, int slot) {
        for (int copy = 0; copy < (copies_ ? seats_ : 1); ++copy) {
            stars_[at(sector + copy, slot)] = sectors_.place(spot, sector + copy);
            placed_[at(sector + copy, slot)] = true;
        }
    }

    bool has_room(int star) {
        work_ += std::ssize(stars_);
        for (int other = 0; std::cmp_less(other, stars_.size()); ++other) {
            if (other != star && placed_[other] && too_close(rules_, stars_[star], stars_[other])) return false;
        }
        return true;
    }

    /// Whether every copy of this star stands to the other stars as the first copy does.
    bool is_fair(int slot) {
        constexpr Length rounding = 4;
        for (int other = 0; std::cmp_less(other, stars_.size()); ++other, work_ += 2) {
            if (!placed_[other] || other == slot) continue;
            if ((distance(stars_[slot], stars_[other]) + rounding) % half_square > 2 * rounding) continue;
            const int first = distance_class(stars_[slot], stars_[other]);
            for (int turn = 1; turn < seats_; ++turn) {
                const Point turned = stars_[at(other / per_seat_ + turn, other % per_seat_)];
                if (distance_class(stars_[at(turn, slot)], turned) != first) return false;
            }
        }
        return true;
    }

    bool nudge_until_fair(Point spot, int slot) {
        constexpr int most_nudges = 3000;
        constexpr Length nudge = 60;
        for (int nudges = 0; nudges < most_nudges; ++nudges) {
            if (is_fair(slot) && has_room(slot)) return true;
            // A home stays in the middle of its wedge.
            const Point moved{spot.x + dice_.between(-nudge, nudge),
                              slot == 0 ? 0 : spot.y + dice_.between(-nudge, nudge)};
            put(moved, 0, slot);
        }
        return false;
    }

    /// Lifts the stars that are cut off, in all their copies.
    bool all_reached() {
        work_ += std::ssize(stars_) * std::ssize(stars_) / 2;
        const std::vector<bool> reached = largest_cluster(stars_, range());
        for (int star = 0; std::cmp_less(star, stars_.size()); ++star) {
            for (int copy = 0; !reached[star] && copy < (copies_ ? seats_ : 1); ++copy) {
                placed_[at(star / per_seat_ + copy, star % per_seat_)] = false;
            }
        }
        return std::ranges::count(reached, false) == 0;
    }

    /// A large map is almost never joined up at the first try, so its strays are placed anew.
    bool mend() {
        if (per_seat_ <= rules_.galaxy.stars_per_seat) return false;
        constexpr int passes = 12;
        for (int pass = 0; pass < passes; ++pass) {
            if (!fill_gaps()) return false;
            if (all_reached()) return true;
        }
        return false;
    }

    bool homes_have_neighbours() const {
        for (int sector = 0; sector < seats_; ++sector) {
            if (count_neighbours(stars_, at(sector, 0), range()) < rules_.galaxy.home_neighbours) return false;
        }
        return true;
    }

    const Ruleset& rules_;
    const Sectors& sectors_;
    int seats_;
    int per_seat_;
    bool copies_;
    Dice& dice_;
    std::vector<Point> stars_;
    std::vector<bool> placed_;
    std::int64_t work_ = 0;
};

}  // namespace

std::vector<Colour> draw_colours(int stars, Dice& dice) {
    std::vector<Colour> colours(stars);
    for (int star = 0; star < stars; ++star) {
        colours[star] = static_cast<Colour>(index(Colour::yellow) - star % colour_names.size());
    }
    auto others = std::span(colours).subspan(1);
    dice.shuffle(others);
    return colours;
}

Result<SectoredMap> draw_map(const Ruleset& rules, Layout layout, int seats, int stars_per_seat, Dice& dice) {
    const auto sectors = make_sectors(rules.galaxy, layout, seats, stars_per_seat);
    const bool copies = layout != Layout::quadrants;
    const bool in_bounds = sectors->outline().size.x <= max_map_side * one_square;
    const auto places = in_bounds ? Placer(rules, *sectors, seats, stars_per_seat, copies, dice).draw() : std::nullopt;
    if (!places) {
        return refuse(
            "The ruleset's [galaxy] figures and starting range allow no {} map of {} seats with {} stars each",
            layout_names[index(layout)], seats, stars_per_seat);
    }

    SectoredMap drawn{.map = {.outline = sectors->outline()}};
    std::vector<std::string> names = draw_star_names(places->size(), dice);
    names[static_cast<std::size_t>(dice.below(seats)) * stars_per_seat] = "Sol";
    std::vector<Colour> colours;
    for (const SeatId seat : first_seats(seats)) {
        if (colours.empty() || !copies) colours = draw_colours(stars_per_seat, dice);
        drawn.centres.push_back(sectors->centre(static_cast<int>(seat)));
        for (int slot = 0; slot < stars_per_seat; ++slot) {
            const std::size_t star = drawn.map.stars.size();
            drawn.map.stars.push_back({std::move(names[star]), (*places)[star], colours[slot],
                                       slot == 0 ? std::optional(seat) : std::nullopt});
            drawn.sectors.push_back(seat);
        }
    }
    return drawn;
}

SectoredMap with_sectors(const Map& map) {
    std::vector<Point> homes(map.seats());
    for (const MapStar& star : map.stars) {
        if (star.home) homes[index(*star.home)] = star.position;
    }
    SectoredMap drawn{.map = map, .centres = std::vector<Point>(homes.size())};
    for (const MapStar& star : map.stars) {
        const auto nearest =
            std::ranges::min_element(homes, {}, [&](Point home) { return distance_squared(home, star.position); });
        drawn.sectors.push_back(static_cast<SeatId>(nearest - homes.begin()));
    }
    // The mean of a sector's stars would tell of stars not yet seen, so its centre is a third of the way to the map's.
    const Point middle{map.outline.size.x / 2, map.outline.size.y / 2};
    std::ranges::transform(homes, drawn.centres.begin(), [&](Point home) { return along(home, middle, 1, 3); });
    return drawn;
}

}  // namespace brawl::engine
