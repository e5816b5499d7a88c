#include "client/map/label_placer.hpp"

#include <array>

namespace brawl::client {
namespace {

constexpr float cell_side = 64;
/// The search for room further off goes round in rings.
constexpr int places_on_a_ring = 24;
constexpr float ring_gap = 9;

bool lies_within(Rect box, Rect bounds) {
    return bounds.contains(box.min) && bounds.contains(box.max);
}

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
    pinned_.clear();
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

std::optional<Rect> LabelPlacer::place_toward(Rect subject, Vec size, Vec way, std::optional<Rect> bounds) {
    const Vec reach = (subject.size() + size) * 0.5F + Vec{3, 1};
    // A box at a corner slides up beside its subject, to stay close to it.
    const float drop = way.x != 0 ? size.y * 0.5F : reach.y;
    const Vec corner = subject.centre() + Vec{way.x * reach.x, way.y * drop} - size * 0.5F;
    const Rect box{corner, corner + size};
    if (bounds && !lies_within(box, *bounds)) return std::nullopt;
    // Room to spare on the far side keeps a label nearer to its own subject than to the next.
    const Vec spare{way.x * 8, way.x == 0 ? way.y * 3 : 0};
    if (!is_free(box) || !is_free({box.min + spare, box.max + spare})) return std::nullopt;
    take({box.min - Vec{4, 0}, box.max + Vec{4, 0}});
    return box;
}

std::optional<Rect> LabelPlacer::place_below(Rect subject, Vec size) {
    return place_toward(subject, size, {0, 1}, std::nullopt);
}

std::optional<Rect> LabelPlacer::place(Rect subject, Vec size, std::optional<Rect> bounds) {
    static const std::array<Vec, 8> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    for (const Vec way : ways) {
        if (const auto box = place_toward(subject, size, way, bounds)) return box;
    }
    return std::nullopt;
}

std::optional<Rect> LabelPlacer::place_near(Rect subject, Vec size, Rect bounds, float farthest) {
    for (int ring = 1; ring_gap * ring <= farthest; ++ring) {
        const Vec reach = (subject.grown(ring_gap * ring).size() + size) * 0.5F;
        for (int step = 0; step < places_on_a_ring; ++step) {
            const Vec way = at_angle(full_circle * step / places_on_a_ring);
            const Vec corner = subject.centre() + Vec{way.x * reach.x, way.y * reach.y} - size * 0.5F;
            const Rect box{corner, corner + size};
            if (!lies_within(box, bounds) || overlap(box, subject) || !is_free(box)) continue;
            take(box.grown(2));
            return box;
        }
    }
    return std::nullopt;
}

std::optional<Rect> LabelPlacer::pin(Vec centre, Vec size) {
    const Rect box{centre - size * 0.5F, centre + size * 0.5F};
    if (std::ranges::any_of(pinned_, [&](Rect other) { return overlap(box, other); })) return std::nullopt;
    take(box);
    return pinned_.emplace_back(box);
}

}  // namespace brawl::client
