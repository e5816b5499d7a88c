#include "shared/game/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace brawl {

std::int64_t whole_root(std::int64_t value) {
    // The estimate is then corrected, so the result never depends on the processor's rounding.
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
    while (root * root > value) --root;
    while ((root + 1) * (root + 1) <= value) ++root;
    return root;
}

Length distance(Point a, Point b) {
    return static_cast<Length>(whole_root(distance_squared(a, b)));
}

bool Outline::contains(Point place) const {
    if (place.x < 0 || place.y < 0 || place.x > size.x || place.y > size.y) return false;
    return !round || within(place, {size.x / 2, size.y / 2}, std::min(size.x, size.y) / 2);
}

}  // namespace brawl
