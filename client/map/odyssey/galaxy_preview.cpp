#include "client/map/odyssey/motifs.hpp"
#include "client/map/odyssey/pictures.hpp"
#include "shared/game/odyssey/shapes.hpp"

namespace brawl::client {
namespace {

void paint_shape(const Brush& brush, const GalaxyRules& rules, Shape shape, int seats) {
    const ShapePlan plan(rules, shape, seats, rules.stars_per_seat);
    const Vec middle = in_squares(plan.outline().size) * 0.5F;
    const auto spot_of = [&](Point place) { return (in_squares(place) - middle) * (1 / middle.x); };
    const std::vector<Point> dust = plan.dust(1 + static_cast<int>(std::min(1100.0F, brush.radius * 14)) / seats);
    for (int mote = 0; mote < std::ssize(dust); ++mote) {
        const Vec spot = spot_of(dust[mote]);
        const Ink ink = ui::mixed(ui::rgb(0xffe0b8), ui::rgb(0x7fa8ff), length_of(spot) * 1.3F);
        if (mote % 5 == 0) brush.glow(spot, 0.16F, ui::faded(ink, 0.2F));
        const Vec at = brush.place(spot);
        brush.on.AddRectFilled(at, at + Vec{1, 1}, ui::faded(lighter(ink, 0.4F), 0.25F + 0.7F * scatter(mote, 1)));
    }
    // Who sits where is drawn by lot, so homes have no colours.
    for (int seat = 0; seat < seats; ++seat) {
        const Brush home{brush.on, brush.place(spot_of(plan.place(plan.home(), seat))),
                         brush.radius > 45 ? 5.0F : 3.0F};
        home.glow({}, 2, ui::ink::warning);
        home.spark({}, 1, ui::ink::white);
    }
}

void paint_small_veil(const Brush& brush, int seats) {
    brush.glow({}, 1.6F, ui::faded(aether_ink, 0.5F));
    brush.disc({}, 1, ui::rgb(0x241344));
    paint_whirl(brush.at({}, 0.92F), 5, ui::faded(aether_ink, 0.35F), 0.09F);
    brush.ring({}, 1, aether_ink, 0.03F);
    brush.glow({}, 0.5F, aether_ink);
    brush.spark({}, 0.2F, ui::ink::white);
    for (int gate = 0; gate < seats; ++gate) brush.disc(at_angle(full_circle * gate / seats), 0.08F, ui::ink::white);
}

}  // namespace

void draw_galaxy_preview(ui::Canvas& on, Rect box, const Ruleset& rules, Shape shape, int seats) {
    seats = std::clamp<int>(seats, min_seats, max_seats);
    ui::draw_box(on, box, ui::ink::space, ui::ink::edge);
    // In radii of the galaxy.
    const float width = rules.veil.enabled ? 3.15F : 2;
    const Vec room = box.grown(-5).size();
    const float radius = std::min(room.y / 2, room.x / width);
    const Brush brush{on, box.centre() + Vec{radius * (1 - width / 2), 0}, radius};
    on.PushClipRect(box.min, box.max, true);
    if (shape != Shape::any) paint_shape(brush, rules.galaxy, shape, seats);
    for (int each = 0; shape == Shape::any && each < 4; ++each) {
        const Vec corner{each % 2 == 0 ? -0.5F : 0.5F, each < 2 ? -0.5F : 0.5F};
        paint_shape(brush.at(corner, 0.49F), rules.galaxy, static_cast<Shape>(each + 1), seats);
    }
    if (rules.veil.enabled) paint_small_veil(brush.at({1.62F, 0}, 0.44F), seats);
    on.PopClipRect();
}

}  // namespace brawl::client
