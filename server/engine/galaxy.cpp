#include "server/engine/galaxy.hpp"

#include <algorithm>

namespace brawl::engine {
namespace {

constexpr int max_cells_a_side = 64;

Length longest_scan(const Ruleset& rules) {
    int squares = rules.scan;
    if (rules.research.enabled) {
        for (const int scan : rules.research.scan) squares = std::max(squares, scan);
    }
    return squares * one_square;
}

}  // namespace

Galaxy::Galaxy(const Ruleset& rules, Outline outline, std::vector<Site> sites, Space space)
    : outline_(outline), sites_(std::move(sites)), space_(std::move(space)), neighbours_(sites_.size()) {
    const Length scan = longest_scan(rules);
    cell_side_ = std::max(scan / 2, std::max(outline.size.x, outline.size.y) / max_cells_a_side + 1);
    columns_ = outline.size.x / cell_side_ + 1;
    rows_ = outline.size.y / cell_side_ + 1;
    cells_.resize(static_cast<std::size_t>(columns_) * rows_);

    for (std::size_t star = 0; star < sites_.size(); ++star) {
        const Point at = sites_[star].position;
        if (space_.veil_place_of(at)) veil_stars_.push_back(static_cast<StarId>(star));
        if (space_.in_veil(at)) continue;
        const int last_row = std::min(rows_ - 1, (at.y + scan) / cell_side_);
        const int last_column = std::min(columns_ - 1, (at.x + scan) / cell_side_);
        for (int row = std::max(0, (at.y - scan) / cell_side_); row <= last_row; ++row) {
            for (int column = std::max(0, (at.x - scan) / cell_side_); column <= last_column; ++column) {
                const Point nearest{std::clamp(at.x, column * cell_side_, (column + 1) * cell_side_),
                                    std::clamp(at.y, row * cell_side_, (row + 1) * cell_side_)};
                if (within(at, nearest, scan)) cells_[row * columns_ + column].push_back(static_cast<StarId>(star));
            }
        }
    }

    for (std::size_t star = 0; star < sites_.size(); ++star) {
        const Point at = sites_[star].position;
        if (space_.in_veil(at)) continue;
        for (const StarId other : stars_around(at)) {
            if (!within(at, position(other), scan)) continue;
            const Length whole = distance(at, position(other));
            neighbours_[star].push_back({other, within(at, position(other), whole) ? whole : whole + 1});
        }
        std::ranges::stable_sort(neighbours_[star], {}, &Neighbour::distance);
        neighbours_[star].shrink_to_fit();
    }
    for (std::vector<StarId>& cell : cells_) cell.shrink_to_fit();
}

}  // namespace brawl::engine
