#pragma once

#include <span>
#include <vector>

#include "shared/game/geometry.hpp"
#include "shared/game/ruleset.hpp"

// What drawn maps and players' own maps must both satisfy.
namespace brawl {

inline bool too_close(const Ruleset& rules, Point a, Point b) {
    const std::int64_t spacing = rules.galaxy.star_spacing * one_square;
    return distance_squared(a, b) < spacing * spacing;
}

/// The other stars within `range` of this one.
int count_neighbours(std::span<const Point> stars, std::size_t star, Length range);

/// For each star, whether it is in the largest group that hops of `range` join.
std::vector<bool> largest_cluster(std::span<const Point> stars, Length range);

}  // namespace brawl
