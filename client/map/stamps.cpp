#include "client/map/stamps.hpp"

#include "client/ui/frame.hpp"

namespace brawl::client {
namespace {

/// Raises each pixel in a triangle to the opacity that its corners give it there.
void cover(std::vector<Ink>& pixels, int side, std::array<ImDrawVert, 3> corners) {
    const auto twice_area = [](Vec a, Vec b, Vec c) { return dot(sideways(b - a), c - a); };
    const Vec a = corners[0].pos, b = corners[1].pos, c = corners[2].pos;
    const float whole = twice_area(a, b, c);
    if (std::abs(whole) < 1e-6F) return;
    const Rect box{spanning(spanning(a, b).min, c).min, spanning(spanning(a, b).max, c).max};
    for (int y = std::max(0.0F, box.min.y); y < std::min<float>(side, box.max.y); ++y) {
        for (int x = std::max(0.0F, box.min.x); x < std::min<float>(side, box.max.x); ++x) {
            const Vec place(x + 0.5F, y + 0.5F);
            const std::array weights{twice_area(place, b, c) / whole, twice_area(a, place, c) / whole,
                                     twice_area(a, b, place) / whole};
            if (std::ranges::min(weights) < -1e-4F) continue;
            float opacity = 0;
            for (const int corner : {0, 1, 2}) opacity += weights[corner] * (corners[corner].col >> IM_COL32_A_SHIFT);
            // Opacity is an ink's highest byte, so the larger ink is the more opaque.
            pixels[y * side + x] = std::max(pixels[y * side + x], ui::faded(ui::ink::white, opacity / 255));
        }
    }
}

}  // namespace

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

    ui::Canvas scratch(ImGui::GetDrawListSharedData());
    scratch._ResetForNewFrame();
    scratch._FringeScale = 1 / scale_;
    scratch.PushClipRectFullScreen();
    shape(scratch, radius);
    for (ImDrawVert& vertex : scratch.VtxBuffer) vertex.pos = vertex.pos * scale_ + Vec(half, half);
    std::vector<Ink> pixels(side * side, ui::faded(ui::ink::white, 0));
    for (int first = 0; first < scratch.IdxBuffer.Size; first += 3) {
        const auto corner = [&](int number) { return scratch.VtxBuffer[scratch.IdxBuffer[first + number]]; };
        cover(pixels, side, {corner(0), corner(1), corner(2)});
    }
    sheet_.paint(pixels, side, cell.x, cell.y);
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
