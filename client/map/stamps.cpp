#include "client/map/stamps.hpp"

#include "client/map/art/raster.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client {

void Stamps::begin_frame() {
    // Half the sheet holds any one frame's shapes.
    if (scale_ == ui::scale() && next_.y < sheet_side / 2) return;
    scale_ = ui::scale();
    cells_.clear();
    next_ = {};
}

std::optional<Stamps::Cell> Stamps::cut(float radius, const Shape& shape) {
    const int half = static_cast<int>((radius * 1.25F + 2) * scale_) + 1;
    const int side = 2 * half;
    if (next_.x + side > sheet_side) next_ = {0, next_.y + next_.side, 0};
    if (next_.y + side > sheet_side) return std::nullopt;
    const Cell cell{next_.x, next_.y, side};
    next_ = {next_.x + side, next_.y, std::max(next_.side, side)};

    sheet_.paint(rasterise(side, scale_, [&](ui::Canvas& on) { shape(on, radius); }), side, cell.x, cell.y);
    return cell;
}

void Stamps::put(Kind kind, std::size_t variant, Vec centre, float radius, Ink colour, const Shape& shape) {
    const int half_points = static_cast<int>(std::lround(radius * 2));
    const auto [entry, fresh] = cells_.try_emplace({kind, variant, half_points});
    if (fresh) entry->second = cut(static_cast<float>(half_points) / 2, shape);
    if (entry->second) prints_.push_back({*entry->second, centre, colour});
}

void Stamps::put_emblem(Vec centre, float radius, SeatId seat, Ink colour) {
    put(Kind::emblem, index(seat), centre, radius, colour,
        [seat](ui::Canvas& on, float size) { ui::draw_emblem(on, {}, size, seat, ui::ink::white); });
}

void Stamps::flush(ui::Canvas& on) {
    on.PushTextureID(sheet_.id());
    for (const auto& [cell, centre, colour] : prints_) {
        const Vec pixel{std::round(centre.x * scale_), std::round(centre.y * scale_)};
        const Rect box = around(pixel * (1 / scale_), cell.side * 0.5F / scale_);
        const Vec corner = Vec(cell.x, cell.y) * (1.0F / sheet_side);
        sheet_.draw(on, box, {corner, corner + Vec(cell.side, cell.side) * (1.0F / sheet_side)}, colour);
    }
    on.PopTextureID();
    prints_.clear();
}

}  // namespace brawl::client
