#include "shared/game/map.hpp"

#include <fmt/format.h>

#include <set>

#include "shared/game/reach.hpp"
#include "shared/game/text.hpp"

namespace brawl {
namespace {

std::vector<Point> positions_of(const Map& map) {
    std::vector<Point> positions;
    positions.reserve(map.stars.size());
    for (const MapStar& star : map.stars) positions.push_back(star.position);
    return positions;
}

/// What is wrong with one star, apart from its reach. `names` and `homes` collect those of the stars before it.
std::string star_fault(const Ruleset& rules, const Map& map, std::size_t place, std::set<std::string>& names,
                       std::set<SeatId>& homes) {
    const MapStar& star = map.stars[place];
    const bool new_name = names.insert(keyword(star.name)).second;
    const bool new_home = !star.home || homes.insert(*star.home).second;
    if (const auto name = clean_line(star.name, max_star_name, "its name"); !name) return name.error();
    if (!new_name) return "another star has the same name";
    if (!map.outline.contains(star.position)) return "it lies outside the map";
    if (!new_home) return fmt::format("seat {} has a home already", index(*star.home) + 1);
    if (star.home && std::cmp_greater_equal(index(*star.home), map.seats())) {
        return fmt::format("homes must be numbered from 1 to {} with no gap", map.seats());
    }
    if (star.home && (star.find != Find::none || star.landmark == Landmark::lair))
        return "a home can hold no find, and be no lair";
    if (star.find != Find::none && star.landmark == Landmark::lair) return "a lair can hold no find";
    if (star.home && rules[star.colour].job != Job::shipyard) return "a home must be a shipyard, not a mine";
    for (std::size_t other = 0; other < place; ++other) {
        if (too_close(rules, star.position, map.stars[other].position)) {
            return fmt::format("it is closer than {} squares to {}", rules.galaxy.star_spacing,
                               printable(map.stars[other].name));
        }
    }
    return "";
}

}  // namespace

int Map::seats() const {
    return static_cast<int>(std::ranges::count_if(stars, [](const MapStar& star) { return star.home.has_value(); }));
}

bool Map::has_marks() const {
    return !nebulae.empty() || std::ranges::any_of(stars, [](const MapStar& star) {
        return star.landmark != Landmark::none || star.find != Find::none;
    });
}

std::vector<MapFault> map_faults(const Ruleset& rules, const Map& map) {
    if (std::cmp_greater(map.stars.size(), max_stars)) {
        return {{{}, fmt::format("A map may have at most {} stars", max_stars)}};
    }
    std::vector<MapFault> faults;
    if (map.seats() < min_seats || map.seats() > max_seats) {
        faults.push_back(
            {{}, fmt::format("A map needs {} to {} homes; this has {}", min_seats, max_seats, map.seats())});
    }
    if (const auto gates = std::ranges::count(map.stars, Landmark::gate, &MapStar::landmark);
        gates != 0 && gates != map.seats()) {
        faults.push_back(
            {{}, fmt::format("A map needs a gate for each of its {} homes, or none; this has {}", map.seats(), gates)});
    }
    const Length range = abilities_at(rules, 0).range;
    const std::vector<Point> positions = positions_of(map);
    const std::vector<bool> reached = largest_cluster(positions, range);
    std::set<std::string> names;
    std::set<SeatId> homes;
    for (std::size_t place = 0; place < map.stars.size(); ++place) {
        std::string cause = star_fault(rules, map, place, names, homes);
        if (cause.empty() && !reached[place]) {
            cause = fmt::format("no chain of {}-square hops joins it to the other stars", range / one_square);
        }
        if (cause.empty() && map.stars[place].home &&
            count_neighbours(positions, place, range) < rules.galaxy.home_neighbours) {
            cause = fmt::format("a home needs {} stars within {} squares", rules.galaxy.home_neighbours,
                                range / one_square);
        }
        if (!cause.empty()) faults.push_back({place, fmt::format("{}: {}", printable(map.stars[place].name), cause)});
    }
    return faults;
}

Fairness fairness_of(const Ruleset& rules, const Map& map) {
    const Abilities start = abilities_at(rules, 0);
    const std::vector<Point> positions = positions_of(map);
    Fairness fairness;
    std::vector<Point> homes;
    for (std::size_t place = 0; place < map.stars.size(); ++place) {
        if (!map.stars[place].home) continue;
        homes.push_back(positions[place]);
        fairness.homes.push_back({*map.stars[place].home, count_neighbours(positions, place, start.range)});
    }
    if (homes.empty()) return fairness;

    // Distances that differ by less than this are a tie, so rounding in a rotated map does not show as unfairness.
    constexpr Length tie = one_square / 10;
    for (const MapStar& star : map.stars) {
        const auto away = [&](Point home) { return distance(home, star.position); };
        const Length nearest = away(std::ranges::min(homes, {}, away));
        const auto shares = [&](Point home) { return away(home) <= nearest + tie; };
        const double share = 1.0 / static_cast<double>(std::ranges::count_if(homes, shares));
        for (std::size_t home = 0; home < homes.size(); ++home) {
            if (!shares(homes[home])) continue;
            fairness.homes[home].stars += share;
            fairness.homes[home].production += share * rules[star.colour].production;
        }
    }
    for (std::size_t home = 0; home < homes.size(); ++home) {
        int& turns = fairness.homes[home].turns_to_rival;
        for (std::size_t rival = 0; rival < homes.size(); ++rival) {
            const int flight = flight_turns(rules, {.nebulae = map.nebulae}, homes[home], homes[rival], {start.speed});
            if (rival != home && (turns == 0 || flight < turns)) turns = flight;
        }
    }
    const auto [poorest, richest] = std::ranges::minmax(fairness.homes, {}, &HomeProspects::production);
    if (richest.production > 0) fairness.balance = poorest.production / richest.production;
    std::ranges::sort(fairness.homes, {}, &HomeProspects::seat);
    return fairness;
}

}  // namespace brawl
