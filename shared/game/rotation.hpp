#pragma once

#include <cmath>

#include "shared/game/geometry.hpp"

namespace brawl {

/// A turn about (0, 0).
struct Rotation {
    double cos = 0;
    double sin = 0;

    /// By series, because the library's sine may differ in the last bit between systems.
    explicit Rotation(double angle) {
        double term = 1;
        for (int power = 0; power < 48; ++power) {
            (power % 2 == 0 ? cos : sin) += power % 4 < 2 ? term : -term;
            term = term * angle / (power + 1);
        }
    }

    Point operator()(Point spot) const {
        return {static_cast<Length>(std::lround(spot.x * cos - spot.y * sin)),
                static_cast<Length>(std::lround(spot.x * sin + spot.y * cos))};
    }
};

}  // namespace brawl
