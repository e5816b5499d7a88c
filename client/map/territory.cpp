#include "client/map/territory.hpp"

#include <array>

namespace brawl::client {
namespace {

/// In squares: how far a star pulls, how far a lone star's border lies, and how far a border keeps from the line
/// between two seats.
constexpr float pull_reach = 9;
constexpr float lone_border = 5.5F;
constexpr float border_inset = 0.14F;

/// Pulls fall off as the fourth power, so that the nearest star counts most. This undoes that.
float squares_within_reach(float pull) {
    return pull_reach * std::sqrt(std::sqrt(pull));
}

}  // namespace

void Territory::Cell::settle() {
    if (adding.all > strongest.all) std::swap(adding, strongest);
    second = std::max(second, adding.all);
    adding = {};
}

Territory::Territory(const SpaceGrid& grid, const Space& space, std::vector<Patch> patches)
    : grid_(grid), cells_(grid.size()) {
    std::ranges::stable_sort(patches, {}, &Patch::owner);
    for (const Patch& patch : patches) {
        if (!patch.is_territory()) continue;
        const Vec centre = in_squares(patch.centre);
        const bool inside = space.in_veil(patch.centre);
        grid.visit_near(centre, pull_reach, [&](int number, Vec place) {
            const float nearness = 1 - length_of(place - centre) / pull_reach;
            // Nothing reaches from one plane into the other.
            if (nearness <= 0 || space.in_veil(to_point(place)) != inside) return;
            Cell& cell = cells_[number];
            if (cell.adding.owner != patch.owner) cell.settle();
            const float pull = nearness * nearness * nearness * nearness;
            cell.adding = {patch.owner, cell.adding.all + pull,
                           cell.adding.live + (patch.kind == Patch::Kind::territory ? pull : 0),
                           cell.adding.broad + nearness * nearness};
        });
    }
    for (Cell& cell : cells_) cell.settle();
}

Territory::Claim Territory::at(std::size_t cell) const {
    const Pull& pull = cells_[cell].strongest;
    if (pull.all == 0) return {};
    const float own = squares_within_reach(pull.all);
    const float lead = (own - squares_within_reach(cells_[cell].second)) / 2;
    return {pull.owner, std::min(pull_reach * std::sqrt(pull.broad) - (pull_reach - lone_border), lead - border_inset),
            pull.live / pull.all};
}

// Marching squares: a border crosses each side whose ends lie on either side of it.
std::vector<BorderPiece> Territory::borders() const {
    std::vector<BorderPiece> pieces;
    for (int y = 0; y + 1 < grid_.height; ++y) {
        for (int x = 0; x + 1 < grid_.width; ++x) {
            const std::array<std::pair<int, int>, 4> corners{{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
            std::array<Claim, 4> claims;
            std::array<Vec, 4> places;
            for (std::size_t corner = 0; corner < 4; ++corner) {
                claims[corner] = at(corners[corner].second * grid_.width + corners[corner].first);
                places[corner] = grid_.place_of(corners[corner].first, corners[corner].second);
            }
            for (std::size_t first = 0; first < 4; ++first) {
                const Claim& claim = claims[first];
                const auto depth = [&](std::size_t corner) {
                    const Claim& other = claims[corner % 4];
                    return other.owner == claim.owner ? other.depth
                                                      : -std::abs(other.depth + border_inset) - border_inset;
                };
                const auto crossing = [&](std::size_t corner) {
                    return between(places[corner % 4], places[(corner + 1) % 4],
                                   depth(corner) / (depth(corner) - depth(corner + 1)));
                };
                // A piece cuts off each run of corners that are inside.
                if (depth(first) <= 0 || depth(first + 3) > 0) continue;
                std::size_t last = first;
                while (depth(last + 1) > 0) ++last;
                pieces.push_back({crossing(first + 3), crossing(last), claim.owner, claim.live});
            }
        }
    }
    return pieces;
}

}  // namespace brawl::client
