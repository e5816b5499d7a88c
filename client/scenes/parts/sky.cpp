#include "client/scenes/parts/sky.hpp"

#include "client/map/art/parade.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client {

void Sky::draw(float brightness) const {
    ui::Canvas& on = ui::background();
    const Rect screen = ui::screen();
    const Ink night = ui::faded(ui::ink::space, 0.8F);
    vista_.draw(on, screen);
    spiral_.draw(on, screen.at({0.64F, 0.33F}), screen.size().x * 0.33F);
    world_.draw(on, screen.at({0.94F, 1.08F}), screen.size().y * 0.46F);
    if (brightness < 1) return on.AddRectFilled(screen.min, screen.max, ui::faded(night, 1.15F - brightness));
    draw_skirmish();
    shade_across(on, {screen.min, screen.at({0.5F, 1})}, night, ui::faded(night, 0));
}

void Sky::draw_skirmish() const {
    ui::Canvas& on = ui::background();
    const Rect screen = ui::screen();
    const float size = std::min(screen.size().y, screen.size().x * 0.5625F);
    const Vec near_place = screen.at({0.63F, 0.71F});
    const Vec far_place = screen.at({0.85F, 0.43F});
    const Vec way = unit(far_place - near_place);
    const Brush ours{on, near_place, size * 0.095F, 1, way};
    const Brush theirs{on, far_place, size * 0.045F, 1, way * -1};
    draw_flight(theirs, SeatId{1}, 4);
    draw_flight(ours, SeatId{0}, 3);
    const auto fire = [&](Vec from, Vec to, float flown, SeatId seat) {
        draw_bolt(on, between(from, to, flown - 0.45F), between(from, to, flown), ui::seat_ink(seat), size / 380);
    };
    const Vec struck = theirs.place({-1.3F, 1.8F});
    fire(ours.place({1.1F, 0}), theirs.place({1, 0}), 0.7F, SeatId{0});
    fire(ours.place({-0.2F, -1.2F}), struck, 0.97F, SeatId{0});
    fire(ours.place({-0.2F, 1.2F}), theirs.place({-1, -1.8F}), 0.55F, SeatId{0});
    fire(theirs.place({0, -1.2F}), ours.place({1.3F, 0.4F}), 1, SeatId{1});
    fire(theirs.place({0, 1.2F}), ours.place({0, -2.2F}), 0.6F, SeatId{1});
    ours.arc(1.36F, -0.3F, 0.9F, ui::faded(ui::ink::ore, 0.8F), 0.035F);
    lights_.glow(on, ours.place({1.3F, 0.4F}), size * 0.04F, ui::ink::ore);
    lights_.fireball(on, struck, size * 0.075F, 0.3F, 0);
}

}  // namespace brawl::client
