#include <cmath>
#include <initializer_list>
#include <numbers>

#include "client/ui/draw.hpp"

namespace brawl::client::ui {
namespace {

/// Draws shapes given within a unit circle. Filled ones are convex and run clockwise.
struct Pen {
    Canvas& on;
    Vec centre;
    float radius;
    Ink colour;
    Vec heading{1, 0};

    Vec place(Vec unit) const {
        return centre + Vec{unit.x * heading.x - unit.y * heading.y, unit.x * heading.y + unit.y * heading.x} * radius;
    }
    void fill(std::initializer_list<Vec> corners) const {
        for (const Vec corner : corners) on.PathLineTo(place(corner));
        on.PathFillConvex(colour);
    }
    void stroke(std::initializer_list<Vec> corners, float width, ImDrawFlags flags = 0) const {
        for (const Vec corner : corners) on.PathLineTo(place(corner));
        on.PathStroke(colour, flags, width * radius);
    }
    void box(Vec min, Vec max) const { fill({min, {max.x, min.y}, max, {min.x, max.y}}); }
    void star(int points) const {
        const float step = 2 * std::numbers::pi_v<float> / static_cast<float>(points);
        const auto at = [](float angle, float reach) { return Vec{std::sin(angle), -std::cos(angle)} * reach; };
        for (int point = 0; point < points; ++point) {
            const float angle = step * static_cast<float>(point);
            fill({at(angle, 1.2F), at(angle + step / 2, 0.48F), at(angle, -0.2F), at(angle - step / 2, 0.48F)});
        }
    }
};

}  // namespace

void draw_emblem(Canvas& on, Vec centre, float radius, SeatId seat, Ink colour) {
    const Pen pen{on, centre, radius, colour};
    switch (index(seat)) {
        case 0: on.AddCircleFilled(centre, radius * 0.95F, colour); break;
        case 1: pen.fill({{0, -1}, {1.1F, 0.9F}, {-1.1F, 0.9F}}); break;
        case 2: pen.fill({{0, -1.15F}, {1.15F, 0}, {0, 1.15F}, {-1.15F, 0}}); break;
        case 3: pen.box({-0.85F, -0.85F}, {0.85F, 0.85F}); break;
        case 4: pen.fill({{-1.1F, -0.9F}, {1.1F, -0.9F}, {0, 1}}); break;
        case 5:
            pen.box({-1, -0.33F}, {1, 0.33F});
            pen.box({-0.33F, -1}, {0.33F, 1});
            break;
        case 6: pen.star(5); break;
        case 7: on.AddCircle(centre, radius * 0.85F, colour, 0, radius * 0.42F); break;
        case 8:
            pen.stroke({{-0.8F, -0.8F}, {0.8F, 0.8F}}, 0.55F);
            pen.stroke({{-0.8F, 0.8F}, {0.8F, -0.8F}}, 0.55F);
            break;
        case 9:
            pen.fill({{-0.9F, -1}, {0.9F, -1}, {0, 0.2F}});
            pen.fill({{0, -0.2F}, {0.9F, 1}, {-0.9F, 1}});
            break;
        case 10:
            pen.box({-1, -0.8F}, {1, -0.2F});
            pen.box({-1, 0.2F}, {1, 0.8F});
            break;
        case 11:
            pen.stroke({{-0.7F, -0.7F}, {0.7F, -0.7F}, {0.7F, 0.7F}, {-0.7F, 0.7F}}, 0.36F, ImDrawFlags_Closed);
            break;
        case 12: pen.stroke({{-0.9F, 0.6F}, {0, -0.5F}, {0.9F, 0.6F}}, 0.55F); break;
        case 13: pen.star(4); break;
        case 14:
            pen.fill({{-1, 0.6F}, {-0.85F, -0.1F}, {-0.35F, -0.6F}, {0.35F, -0.6F}, {0.85F, -0.1F}, {1, 0.6F}});
            break;
        default:
            for (const Vec dot : {Vec{0, -0.55F}, Vec{0.6F, 0.5F}, Vec{-0.6F, 0.5F}}) {
                on.AddCircleFilled(pen.place(dot), radius * 0.45F, colour);
            }
    }
}

void draw_ship(Canvas& on, Vec centre, float radius, const ShipType& type, Ink colour, Vec heading) {
    Pen pen{on, centre, radius, colour, heading};
    switch (type.ship_class) {
        case ShipClass::attack:
            pen.fill({{1, 0}, {-0.4F, 0.08F}, {-0.9F, -0.75F}});
            pen.fill({{1, 0}, {-0.9F, 0.75F}, {-0.4F, -0.08F}});
            break;
        case ShipClass::defence:
            pen.fill({{0.85F, 0}, {0.35F, 0.72F}, {-0.62F, 0.6F}, {-0.62F, -0.6F}, {0.35F, -0.72F}});
            break;
        case ShipClass::station:
            pen.heading = {1, 0};
            pen.box({-0.8F, -0.35F}, {0.8F, 0.8F});
            for (const float left : {-0.8F, -0.2F, 0.4F}) pen.box({left, -0.8F}, {left + 0.4F, 0});
    }
    if (type.ore_tons == 0) return;
    pen.colour = faded(ink::white, static_cast<float>(colour >> IM_COL32_A_SHIFT) / 255);
    pen.fill({{0.42F, 0}, {0, 0.3F}, {-0.36F, 0}, {0, -0.3F}});
}

void draw_icon(Canvas& on, Vec centre, float radius, Icon icon, Ink colour) {
    Pen pen{on, centre, radius, colour};
    const float line = 1.7F / radius;
    if (icon == Icon::left || icon == Icon::first) pen.heading = {-1, 0};
    if (icon == Icon::up) pen.heading = {0, -1};
    if (icon == Icon::down) pen.heading = {0, 1};
    switch (icon) {
        case Icon::none: break;
        case Icon::plus: pen.stroke({{0, -0.9F}, {0, 0.9F}}, line); [[fallthrough]];
        case Icon::minus: pen.stroke({{-0.9F, 0}, {0.9F, 0}}, line); break;
        case Icon::close:
            pen.stroke({{-0.8F, -0.8F}, {0.8F, 0.8F}}, line);
            pen.stroke({{-0.8F, 0.8F}, {0.8F, -0.8F}}, line);
            break;
        case Icon::tick: pen.stroke({{-0.9F, 0}, {-0.25F, 0.65F}, {0.95F, -0.7F}}, line * 1.2F); break;
        case Icon::up:
        case Icon::down:
        case Icon::left:
        case Icon::right: pen.stroke({{-0.4F, -0.85F}, {0.45F, 0}, {-0.4F, 0.85F}}, line); break;
        case Icon::play: pen.fill({{-0.7F, -1}, {1, 0}, {-0.7F, 1}}); break;
        case Icon::pause:
            pen.box({-0.8F, -1}, {-0.2F, 1});
            pen.box({0.2F, -1}, {0.8F, 1});
            break;
        case Icon::first:
        case Icon::last:
            pen.fill({{-0.9F, -0.9F}, {0.5F, 0}, {-0.9F, 0.9F}});
            pen.box({0.55F, -0.9F}, {0.9F, 0.9F});
            break;
        case Icon::lock:
            pen.box({-0.85F, -0.15F}, {0.85F, 1});
            pen.stroke({{-0.5F, 0}, {-0.5F, -0.6F}, {-0.2F, -0.95F}, {0.2F, -0.95F}, {0.5F, -0.6F}, {0.5F, 0}}, line);
    }
}

}  // namespace brawl::client::ui
