#include "client/map/art/parade.hpp"

#include "client/map/ship_art.hpp"

namespace brawl::client {

void draw_bolt(ui::Canvas& on, Vec tail, Vec head, Ink ink, float width) {
    const float length = length_of(head - tail);
    if (length < 1) return;
    const Brush bolt{on, tail, length, 1, unit(head - tail)};
    const auto streak = [&](float half, Ink colour) {
        const float side = half / length;
        bolt.fill({{0, 0}, {0.85F, -side}, {1, 0}, {0.85F, side}}, ui::faded(colour, 0.1F), colour);
    };
    streak(width * 2.6F, ui::faded(ink, 0.5F));
    streak(width * 0.8F, lighter(ink, 0.85F));
}

void draw_flight(const Brush& lead, SeatId seat, int pairs, float time) {
    const Ink ink = ui::seat_ink(seat);
    const auto fly = [&](const Brush& ship, const ShipLook& look) {
        ship.fill({{-0.7F, -0.24F}, {-6, 0}, {-0.7F, 0.24F}}, ui::faded(ink, 0), ui::faded(ink, 0.4F * lead.opacity));
        draw_ship_art(ship.on, ship.centre, ship.radius, look, seat,
                      {.heading = ship.heading, .opacity = lead.opacity, .thrust = 1.3F, .time = time});
    };
    for (int pair = pairs; pair > 0; --pair) {
        const ShipLook look{.body = pair == 2 ? ShipLook::Body::escort : ShipLook::Body::raider, .cored = pair == 1};
        for (const float side : {-1.0F, 1.0F}) {
            fly(lead.at({0.15F - 0.72F * pair, side * (0.62F + 0.6F * pair)}, 0.44F - 0.035F * pair), look);
        }
    }
    fly(lead, {.body = ShipLook::Body::titan, .parts = {Part::lance, Part::cannon, Part::cannon, Part::shield}});
}

void draw_wreath(const Brush& brush, Ink ink, float grown) {
    constexpr int leaves = 9;
    constexpr float first = 0.14F;
    constexpr float step = 0.27F;
    // With x running down, each spray climbs from the foot.
    for (const Brush& spray : brush.at({}, 1, full_circle / 4).both_sides()) {
        spray.arc(0.86F, -0.1F, first + step * (leaves - 1) * grown, darker(ink, 0.3F), 0.025F);
        for (int leaf = 0; leaf < leaves; ++leaf) {
            const float angle = first + step * leaf;
            const float size = (0.34F - 0.012F * leaf) * smooth_step(0, 1.5F, grown * (leaves + 1) - leaf);
            for (const float lean : {-0.55F, 0.62F}) {
                if (size < 0.02F) continue;
                const Brush blade = spray.at(at_angle(angle) * 0.86F, size, angle + full_circle / 4 + lean);
                blade.fill({{0, 0}, {0.3F, -0.19F}, {0.62F, -0.17F}, {1, 0}}, darker(ink, 0.2F), lighter(ink, 0.55F));
                blade.fill({{0, 0}, {0.3F, 0.19F}, {0.62F, 0.17F}, {1, 0}}, darker(ink, 0.5F), ink);
            }
        }
    }
}

void draw_firework(const Brush& brush, Ink ink, float age, int seed) {
    constexpr int rays = 22;
    const float out = 1 - (1 - age) * (1 - age) * (1 - age);
    const Ink fading = ui::faded(ink, smooth_step(1, 0.45F, age));
    for (int ray = 0; ray < rays; ++ray) {
        const Vec way =
            at_angle(full_circle * (ray + scatter(seed, ray)) / rays) * (0.55F + 0.45F * scatter(ray, seed));
        draw_bolt(brush.on, brush.place(way * (out * (0.3F + 0.55F * age))), brush.place(way * out), fading, 1.1F);
    }
}

}  // namespace brawl::client
