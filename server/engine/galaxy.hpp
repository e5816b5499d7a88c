#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "shared/game/geometry.hpp"
#include "shared/game/ruleset.hpp"
#include "shared/game/space.hpp"

namespace brawl::engine {

struct Site {
    std::string name;
    Point position;

    bool operator==(const Site&) const = default;
};

/// Where the stars are. It never changes, so copies of a game share it.
class Galaxy {
public:
    /// `sites` is by star id. The ruleset gives the longest scan that the look-ups must cover.
    Galaxy(const Ruleset& rules, Outline outline, std::vector<Site> sites, Space space = {});

    const Outline& outline() const { return outline_; }
    const Space& space() const { return space_; }
    /// The gates, and the stars in the Veil. The look-ups below leave the second out.
    std::span<const StarId> veil_stars() const { return veil_stars_; }
    const std::vector<Site>& sites() const { return sites_; }
    Point position(StarId star) const { return sites_[index(star)].position; }

    struct Neighbour {
        StarId star{};
        /// Rounded up, so that comparing it with a limit is exact.
        Length distance = 0;
    };
    /// The stars within the longest scan of this one, itself included, nearest first.
    std::span<const Neighbour> neighbours(StarId star) const { return neighbours_[index(star)]; }
    /// At least the stars within the longest scan of a place.
    std::span<const StarId> stars_around(Point place) const {
        const int column = std::clamp(place.x / cell_side_, 0, columns_ - 1);
        const int row = std::clamp(place.y / cell_side_, 0, rows_ - 1);
        return cells_[row * columns_ + column];
    }

private:
    Outline outline_;
    std::vector<Site> sites_;
    Space space_;
    std::vector<StarId> veil_stars_;
    std::vector<std::vector<Neighbour>> neighbours_;
    Length cell_side_ = 0;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::vector<StarId>> cells_;
};

}  // namespace brawl::engine
