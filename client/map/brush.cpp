#include "client/map/brush.hpp"

namespace brawl::client {

Brush Brush::at(Vec spot, float size, float turn) const {
    const Vec way = at_angle(turn * flip);
    return {on, place(spot), radius * size, opacity, heading * way.x + sideways(heading) * way.y, flip};
}

void Brush::fill_path(Ink ink) const {
    // ImGui smooths only shapes that wind clockwise.
    ImVector<Vec>& path = on._Path;
    float area = 0;
    for (int corner = 2; corner < path.Size; ++corner) {
        area += dot(sideways(path[corner - 1] - path[0]), path[corner] - path[0]);
    }
    if (area < 0) std::reverse(path.begin(), path.end());
    on.PathFillConvex(thinned(ink));
}

void Brush::fill(Corners corners, Ink ink) const {
    for (const Vec corner : corners) on.PathLineTo(place(corner));
    fill_path(ink);
}

void Brush::fill(Corners corners, Ink back, Ink front) const {
    const int first = on.VtxBuffer.Size;
    fill(corners, ui::ink::white);
    const auto [least, most] = std::ranges::minmax(corners, {}, &Vec::x);
    for (ImDrawVert& vertex : std::span(on.VtxBuffer.begin() + first, on.VtxBuffer.end())) {
        const float along_x = dot(vertex.pos - centre, heading) / radius;
        vertex.col = ui::faded(ui::mixed(back, front, (along_x - least.x) / (most.x - least.x)),
                               static_cast<float>(vertex.col >> IM_COL32_A_SHIFT) / 255);
    }
}

void Brush::line(Corners corners, Ink ink, float width, bool closed) const {
    for (const Vec corner : corners) on.PathLineTo(place(corner));
    on.PathStroke(thinned(ink), closed ? ImDrawFlags_Closed : 0, points(width));
}

void Brush::curve(Vec from, Vec pull, Vec to, Ink ink, float width) const {
    on.AddBezierQuadratic(place(from), place(pull), place(to), thinned(ink), points(width), 12);
}

void Brush::disc(Vec spot, float size, Ink ink) const {
    on.AddCircleFilled(place(spot), std::max(0.6F, size * radius), thinned(ink));
}

void Brush::ring(Vec spot, float size, Ink ink, float width) const {
    on.AddCircle(place(spot), size * radius, thinned(ink), 0, points(width));
}

void Brush::arc(float size, float from, float to, Ink ink, float width) const {
    const int steps = 3 + static_cast<int>(std::abs(to - from) * std::sqrt(size * radius));
    for (int step = 0; step <= steps; ++step) on.PathLineTo(place(at_angle(from + (to - from) * step / steps) * size));
    on.PathStroke(thinned(ink), 0, points(width));
}

void Brush::oval(Vec spot, Vec half, Ink ink) const {
    const int steps = 6 + static_cast<int>(3 * std::sqrt(std::max(half.x, half.y) * radius));
    for (int step = 0; step < steps; ++step) {
        const Vec way = at_angle(full_circle * step / steps);
        on.PathLineTo(place(spot + Vec{way.x * half.x, way.y * half.y}));
    }
    fill_path(ink);
}

void Brush::polygon(Vec spot, float size, int sides, Ink ink, float width) const {
    for (int side = 0; side < sides; ++side) on.PathLineTo(place(spot + at_angle(full_circle * side / sides) * size));
    if (width == 0) return fill_path(ink);
    on.PathStroke(thinned(ink), ImDrawFlags_Closed, points(width));
}

void Brush::glow(Vec spot, float size, Ink ink) const {
    ui::draw_glow(on, place(spot), size * radius, thinned(ink));
}

void Brush::spark(Vec spot, float size, Ink ink) const {
    for (const Vec along_axis : {Vec{size, 0}, Vec{0, size}}) {
        const Vec across = sideways(along_axis) * 0.24F;
        fill({spot + along_axis, spot + across, spot - along_axis, spot - across}, ink);
    }
}

}  // namespace brawl::client
