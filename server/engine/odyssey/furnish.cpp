#include <algorithm>

#include "server/engine/odyssey/steps.hpp"

// Gives a map the lairs, gates, finds and nebulae that its ruleset has and it does not mark itself.
namespace brawl::engine {
namespace {

/// A gate is a conquest or two from home.
constexpr Length gate_distance = 9 * one_square;

/// Coarse, so that turned copies of a sector, which differ by their rounding, choose alike.
Length rough_distance(Point a, Point b) {
    constexpr Length grain = 128;
    return distance(a, b) / grain * grain;
}

struct SectorStars {
    Point home;
    /// Places in the map's list, nearest to home first.
    std::vector<std::size_t> neutral;
};

std::vector<SectorStars> sectors_of(const SectoredMap& chart) {
    const std::vector<MapStar>& stars = chart.map.stars;
    std::vector<SectorStars> sectors(chart.centres.size());
    for (std::size_t star = 0; star < stars.size(); ++star) {
        if (stars[star].home) {
            sectors[index(*stars[star].home)].home = stars[star].position;
        } else {
            sectors[index(chart.sectors[star])].neutral.push_back(star);
        }
    }
    for (SectorStars& sector : sectors) {
        std::ranges::stable_sort(sector.neutral, {},
                                 [&](std::size_t star) { return rough_distance(sector.home, stars[star].position); });
    }
    return sectors;
}

bool marks(const Map& map, Landmark landmark) {
    return std::ranges::count(map.stars, landmark, &MapStar::landmark) > 0;
}

/// Marks the plain star of each sector for which `misfit` is least.
template <class Misfit>
void mark_each_sector(Map& map, const std::vector<SectorStars>& sectors, Landmark landmark, Misfit misfit) {
    for (const SectorStars& sector : sectors) {
        MapStar* best = nullptr;
        for (const std::size_t place : sector.neutral) {
            MapStar& star = map.stars[place];
            if (star.landmark != Landmark::none) continue;
            if (best == nullptr || misfit(sector, star.position) < misfit(sector, best->position)) best = &star;
        }
        // Every seat needs a way into the Veil.
        if (best == nullptr && landmark == Landmark::gate)
            best = &*std::ranges::find(map.stars, sector.home, &MapStar::position);
        if (best != nullptr) best->landmark = landmark;
    }
}

/// The same finds in every sector, at the same ranks of distance from home.
void deal_finds(const Ruleset& rules, Map& map, std::vector<SectorStars> sectors, Dice& dice) {
    std::size_t fewest = map.stars.size();
    for (SectorStars& sector : sectors) {
        std::erase_if(sector.neutral, [&](std::size_t star) { return map.stars[star].landmark != Landmark::none; });
        fewest = std::min(fewest, sector.neutral.size());
    }
    std::vector kinds{Find::derelict, Find::ore, Find::charts};
    if (rules.discoveries.enabled) kinds.push_back(Find::discovery);
    dice.shuffle(kinds);
    // Finds soon fade, so they lie near home: among the nearest stars, with one more that has none.
    const std::size_t count = (fewest * rules.finds.percent + 50) / 100;
    std::vector<Find> by_rank(std::min(fewest, count + 1));
    for (std::size_t dealt = 0; dealt < count; ++dealt) by_rank[dealt] = kinds[dealt % kinds.size()];
    dice.shuffle(by_rank);
    for (const SectorStars& sector : sectors) {
        for (std::size_t rank = 0; rank < by_rank.size(); ++rank) map.stars[sector.neutral[rank]].find = by_rank[rank];
    }
}

void drop_what_is_off(const Ruleset& rules, Map& map) {
    if (!rules.nebulae.enabled) map.nebulae.clear();
    for (MapStar& star : map.stars) {
        if (!rules.finds.enabled || (star.find == Find::discovery && !rules.discoveries.enabled))
            star.find = Find::none;
        if (!(star.landmark == Landmark::gate ? rules.veil.enabled : rules.guardians.enabled)) star.landmark = {};
    }
}

}  // namespace

void furnish(const Ruleset& rules, SectoredMap& chart, Dice& dice) {
    Map& map = chart.map;
    drop_what_is_off(rules, map);
    if (!has_odyssey_systems(rules)) return;
    const std::vector<SectorStars> sectors = sectors_of(chart);
    if (rules.veil.enabled && !marks(map, Landmark::gate)) {
        mark_each_sector(map, sectors, Landmark::gate, [](const SectorStars& sector, Point place) {
            return std::abs(rough_distance(sector.home, place) - gate_distance);
        });
    }
    if (rules.guardians.enabled && !marks(map, Landmark::lair)) {
        mark_each_sector(map, sectors, Landmark::lair, [&](const SectorStars& sector, Point place) {
            Length to_rival = std::numeric_limits<Length>::max();
            for (const SectorStars& other : sectors) {
                if (&other != &sector) to_rival = std::min(to_rival, rough_distance(other.home, place));
            }
            return std::abs(to_rival - rough_distance(sector.home, place));
        });
    }
    const auto has_find = [](const MapStar& star) { return star.find != Find::none; };
    if (rules.finds.enabled && std::ranges::none_of(map.stars, has_find)) deal_finds(rules, map, sectors, dice);
    if (rules.nebulae.enabled && map.nebulae.empty()) {
        const Point middle{map.outline.size.x / 2, map.outline.size.y / 2};
        for (const SectorStars& sector : sectors) {
            map.nebulae.push_back({along(sector.home, middle, 1, 2), rules.nebulae.least_radius * one_square});
        }
    }
    chart.space.nebulae = map.nebulae;
    if (rules.veil.enabled) add_veil(rules, chart);
}

}  // namespace brawl::engine
