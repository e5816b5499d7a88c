#include "client/map/label_placer.hpp"

#include <array>

namespace brawl::client {
namespace {

constexpr float cell_side = 64;

}  // namespace

template <class Visit>
void LabelPlacer::visit_cells(Rect box, Visit visit) const {
    const auto cell = [](float offset, int count) {
        return std::clamp(static_cast<int>(offset / cell_side), 0, count - 1);
    };
    const int right = cell(box.max.x - area_.min.x, columns_);
    const int bottom = cell(box.max.y - area_.min.y, rows_);
    for (int row = cell(box.min.y - area_.min.y, rows_); row <= bottom; ++row) {
        for (int column = cell(box.min.x - area_.min.x, columns_); column <= right; ++column) {
            visit(row * columns_ + column);
        }
    }
}

void LabelPlacer::reset(Rect area) {
    area_ = area;
    columns_ = 1 + static_cast<int>(area.size().x / cell_side);
    rows_ = 1 + static_cast<int>(area.size().y / cell_side);
    cells_.resize(columns_ * rows_);
    for (std::vector<Rect>& cell : cells_) cell.clear();
}

bool LabelPlacer::is_free(Rect box) const {
    bool free = true;
    visit_cells(box, [&](int cell) {
        free = free && std::ranges::none_of(cells_[cell], [&](const Rect& taken) { return overlap(box, taken); });
    });
    return free;
}

void LabelPlacer::take(Rect box) {
    visit_cells(box, [&](int cell) { cells_[cell].push_back(box); });
}

std::optional<Rect> LabelPlacer::place(Rect subject, Vec size, Side first) {
    static const std::array<Vec, 8> ways{{{0, 1}, {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    const Vec reach = (subject.size() + size) * 0.5F + Vec{3, 1};
    for (std::size_t attempt = 0; attempt < ways.size(); ++attempt) {
        const Vec way = ways[attempt < 4 ? attempt ^ index(first) : attempt];
        // A box at a corner slides up beside its subject, to stay close to it.
        const float drop = way.x != 0 ? size.y * 0.5F : reach.y;
        const Vec corner = subject.centre() + Vec{way.x * reach.x, way.y * drop} - size * 0.5F;
        const Rect box{corner, corner + size};
        if (!is_free(box)) continue;
        take({box.min - Vec{3, 0}, box.max + Vec{3, 0}});
        return box;
    }
    return std::nullopt;
}

}  // namespace brawl::client
