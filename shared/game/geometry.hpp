#pragma once

#include <cstdint>

#include "shared/game/units.hpp"

namespace brawl {

/// A place in the galaxy, in thousandths of a square. y grows downward.
struct Point {
    Length x = 0;
    Length y = 0;

    bool operator==(const Point&) const = default;
};

constexpr std::int64_t distance_squared(Point a, Point b) {
    const std::int64_t dx = a.x - b.x;
    const std::int64_t dy = a.y - b.y;
    return dx * dx + dy * dy;
}

/// Every limit in the game is inclusive.
constexpr bool within(Point a, Point b, Length limit) {
    return distance_squared(a, b) <= std::int64_t{limit} * limit;
}

/// The square root, rounded down.
std::int64_t whole_root(std::int64_t value);

/// Rounded down.
Length distance(Point a, Point b);

/// The place `done` / `total` of the way along a straight line.
constexpr Point along(Point from, Point to, int done, int total) {
    const auto part = [&](Length span) { return static_cast<Length>(std::int64_t{span} * done / total); };
    return {from.x + part(to.x - from.x), from.y + part(to.y - from.y)};
}

/// The edge of the map: the box from (0, 0) to `size`, or the disc inside that box.
struct Outline {
    Point size;
    bool round = false;

    bool contains(Point place) const;
    bool operator==(const Outline&) const = default;
};

}  // namespace brawl
