#include "client/map/territory.hpp"

#include <array>
#include <unordered_map>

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

/// Each turn between two pieces is shared out by their lengths, as on a circle.
void bow_pieces(std::vector<BorderPiece>& pieces) {
    const auto key_of = [](Vec place) { return std::llround(place.x * 256) * 1'000'003 + std::llround(place.y * 256); };
    std::unordered_map<long long, BorderPiece*> by_start;
    for (BorderPiece& piece : pieces) by_start[key_of(piece.from)] = &piece;
    for (BorderPiece& piece : pieces) {
        const auto found = by_start.find(key_of(piece.to));
        if (found == by_start.end()) continue;
        BorderPiece& next = *found->second;
        const Vec way = piece.to - piece.from;
        const Vec onward = next.to - next.from;
        // A true corner, where three seats meet, stays one.
        constexpr float sharpest = 1.3F;
        const float turn = std::atan2(dot(sideways(way), onward), dot(way, onward));
        if (std::abs(turn) > sharpest) continue;
        const float curvature = turn / std::max(1e-6F, length_of(way) + length_of(onward));
        piece.bow = piece.bow - sideways(way) * (curvature * length_of(way) / 8);
        next.bow = next.bow - sideways(onward) * (curvature * length_of(onward) / 8);
    }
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
                pieces.push_back({crossing(first + 3), crossing(last), claim.owner, claim.live, {}});
            }
        }
    }
    bow_pieces(pieces);
    return pieces;
}

}  // namespace brawl::client
