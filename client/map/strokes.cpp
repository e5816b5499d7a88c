#include "client/map/strokes.hpp"

#include "client/ui/draw.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client {
namespace {

/// The stretch of a line, as distances from its start, that lies in a box.
std::pair<float, float> stretch_inside(Vec from, Vec heading, float length, Rect box) {
    float enter = 0;
    float leave = length;
    for (const auto axis : {&Vec::x, &Vec::y}) {
        const float pace = std::abs(heading.*axis) < 1e-5F ? 1e-5F : heading.*axis;
        const float first = (box.min.*axis - from.*axis) / pace;
        const float second = (box.max.*axis - from.*axis) / pace;
        enter = std::max(enter, std::min(first, second));
        leave = std::min(leave, std::max(first, second));
    }
    return {enter, leave};
}

}  // namespace

bool crosses(Vec from, Vec to, Rect box) {
    if (!overlap(spanning(from, to), box)) return false;
    const auto [enter, leave] = stretch_inside(from, unit(to - from), length_of(to - from), box);
    return enter < leave;
}

void draw_dashes(Vec from, Vec to, Ink colour, const Dashes& dashes) {
    const Vec heading = unit(to - from);
    const float length = length_of(to - from);
    const auto [enter, leave] = stretch_inside(from, heading, length, ui::screen().grown(4));
    if (enter >= leave) return;
    const float period = dashes.dash + dashes.gap;
    const float marched =
        dashes.speed > 0 ? static_cast<float>(std::fmod(ui::ambient_time() * dashes.speed, period)) : 0;
    for (int dash = static_cast<int>(enter / period) - 1; marched + period * dash < leave; ++dash) {
        const float start = std::max(0.0F, marched + period * dash);
        const float end = std::min(length, marched + period * dash + dashes.dash);
        if (end <= start) continue;
        const Ink ink = ui::faded(colour, dashes.fading ? 1 - start / length : 1);
        const Vec tail = from + heading * start;
        const Vec tip = from + heading * end;
        if (dashes.barbed) {
            const Vec wing = sideways(heading) * (end - start);
            for (const Vec corner : {tail + wing, tip, tail - wing}) ui::background().PathLineTo(corner);
            ui::background().PathStroke(ink, 0, dashes.width);
        } else {
            ui::background().AddLine(tail, tip, ink, dashes.width);
        }
    }
}

void draw_arrow_head(Vec tip, Vec heading, float size, Ink colour) {
    const Vec base = tip - heading * size;
    const Vec wing = sideways(heading) * (size * 0.48F);
    ui::background().AddTriangleFilled(tip, base + wing, base - wing, colour);
}

void draw_arc(Vec centre, float radius, float from, float to, Ink colour, float width) {
    const int segments = 2 + static_cast<int>((to - from) * std::sqrt(radius) * 0.9F);
    ui::background().PathArcTo(centre, radius, from, to, segments);
    ui::background().PathStroke(colour, 0, width);
}

void draw_dotted_arc(Vec centre, float radius, float from, float to, Ink colour) {
    const float step = 7 / radius;
    for (int number = static_cast<int>(from / step) + 1; step * number < to; ++number) {
        const Rect mark = around(centre + at_angle(step * number) * radius, 1);
        if (overlap(mark, ui::screen())) ui::background().AddRectFilled(mark.min, mark.max, colour);
    }
}

void draw_broken_ring(Vec centre, float radius, int count, float filled, Ink colour, float width, float turn) {
    const float share = full_circle / count;
    for (int piece = 0; piece < count; ++piece) {
        const float middle = turn + share * (piece + 0.5F);
        draw_arc(centre, radius, middle - share * filled / 2, middle + share * filled / 2, colour, width);
    }
}

void draw_ripple(Vec centre, float radius, float age, Ink colour) {
    for (const float lag : {0.0F, 0.22F}) {
        const float spread = ui::reduced_motion() ? 0.3F + lag : (age - lag) / (1 - lag);
        if (spread <= 0) continue;
        ui::background().AddCircle(centre, radius + 42 * std::sqrt(spread), ui::faded(colour, 1 - spread), 0, 2);
    }
}

std::vector<Arc> outline_of_discs(std::span<const Vec> centres, float radius) {
    std::vector<Arc> arcs;
    std::vector<std::pair<float, float>> covered;
    for (const Vec centre : centres) {
        covered.assign(1, {full_circle, full_circle});
        for (const Vec other : centres) {
            const Vec offset = other - centre;
            const float apart = length_of(offset);
            if (apart == 0 || apart >= 2 * radius) continue;
            const float half = std::acos(apart / (2 * radius));
            const float start = std::fmod(std::atan2(offset.y, offset.x) - half + 2 * full_circle, full_circle);
            covered.emplace_back(start, start + 2 * half);
            covered.emplace_back(start - full_circle, start + 2 * half - full_circle);
        }
        std::ranges::sort(covered);
        float reached = 0;
        for (const auto& [start, end] : covered) {
            if (start > reached) arcs.push_back({centre, reached, start});
            reached = std::max(reached, end);
        }
    }
    return arcs;
}

}  // namespace brawl::client
