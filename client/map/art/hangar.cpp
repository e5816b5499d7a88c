#include "client/map/art/hangar.hpp"

#include "client/map/art/scenery.hpp"
#include "client/map/brush.hpp"

namespace brawl::client {
namespace {

constexpr Ink deck_ink = ui::rgb(0x1a2438);
constexpr Ink girder_ink = ui::rgb(0x46567a);
constexpr Ink hazard_ink = ui::rgb(0xd9a53c);

void draw_deck_plates(ui::Canvas& on, Rect deck) {
    constexpr float side = 44;
    on.AddRectFilled(deck.min, deck.max, darker(deck_ink, 0.5F));
    for (int row = 0; row * side < deck.size().y; ++row) {
        for (int column = 0; column * side < deck.size().x; ++column) {
            const Vec corner{deck.max.x - (column + 1) * side, deck.min.y + row * side};
            on.AddRectFilled(corner + Vec{1, 1}, corner + Vec{side, side},
                             darker(deck_ink, 0.3F * scatter(row, column)));
            on.AddRectFilled(corner + Vec{4, 4}, corner + Vec{6, 6}, ui::faded(girder_ink, 0.5F));
        }
    }
}

/// The striped sill, and the field that keeps the air in.
void draw_bay_door(ui::Canvas& on, Rect deck) {
    const Rect sill{{deck.max.x - 10, deck.min.y}, deck.max};
    on.AddRectFilled(sill.min, sill.max, ui::ink::well);
    for (int stripe = 0; stripe * 22.0F < sill.size().y + 10; ++stripe) {
        Brush{on, sill.min + Vec{0, stripe * 22.0F}, 10}.fill({{0, 0}, {1, -1}, {1, 0}, {0, 1}}, hazard_ink);
    }
    shade_across(on, {sill.at(ui::anchor::top_right), sill.max + Vec{26, 0}}, ui::faded(ui::ink::accent, 0.45F),
                 ui::faded(ui::ink::accent, 0));
}

/// The wall at a y of 1, from `left` to `right`, with its lamps, a crane and stores.
void draw_bay_wall(const Brush& side, float left, float right) {
    for (int crate = 0; crate < 5; ++crate) {
        const Brush box = side.at({left + 0.14F + 0.15F * (crate % 3), crate < 3 ? 0.78F : 0.63F}, 0.062F);
        const Ink paint = darker(scatter(crate, static_cast<int>(side.flip)) < 0.5F ? hazard_ink : girder_ink, 0.35F);
        box.fill({{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, darker(paint, 0.3F), paint);
        box.line({{-0.7F, -0.7F}, {0.7F, -0.7F}, {0.7F, 0.7F}, {-0.7F, 0.7F}}, darker(paint, 0.5F), 0.1F, true);
    }
    side.fill({{left, 0.9F}, {right, 0.9F}, {right + 0.1F, 1}, {left, 1}}, darker(girder_ink, 0.45F));
    side.line({{left, 0.9F}, {right, 0.9F}, {right + 0.1F, 1}}, girder_ink, 0.014F);
    for (int lamp = 0; right - 0.15F - 0.42F * lamp > left; ++lamp) {
        const float x = right - 0.15F - 0.42F * lamp;
        side.glow({x, 0.88F}, 0.24F, ui::rgb(0xffe2b0, 70));
        side.line({{x - 0.05F, 0.9F}, {x + 0.05F, 0.9F}}, ui::rgb(0xfff0d0), 0.022F);
    }
    const Vec foot{0.45F, 0.95F};
    const Vec elbow{0.78F, 0.72F};
    const Vec tip{0.58F, 0.5F};
    side.line({foot, elbow, tip}, ui::ink::well, 0.075F);
    side.line({foot, elbow, tip}, darker(hazard_ink, 0.25F), 0.045F);
    for (const Vec joint : {foot, elbow}) {
        side.disc(joint, 0.055F, girder_ink);
        side.disc(joint, 0.022F, ui::ink::well);
    }
    side.glow(tip, 0.13F, ui::ink::accent);
    side.spark(tip, 0.05F, ui::ink::white);
}

}  // namespace

void draw_hangar(ui::Canvas& on, Rect box, Ink livery) {
    const Rect deck{box.min, box.at({0.87F, 1})};
    const Brush berth{on, box.centre(), box.size().y / 2};
    on.PushClipRect(box.min, box.max, true);
    shade_down(on, box, ui::rgb(0x0b1538), ui::rgb(0x2a1650));
    draw_star_field(on, box, 1);
    draw_deck_plates(on, deck);
    draw_bay_door(on, deck);
    berth.disc({}, 0.8F, ui::faded(ui::ink::space, 0.45F));
    berth.glow({}, 1.25F, ui::faded(livery, 0.3F));
    berth.ring({}, 0.8F, ui::faded(livery, 0.55F), 0.012F);
    for (int dash = 0; dash < 12; ++dash) {
        const float from = full_circle * dash / 12;
        berth.arc(0.73F, from, from + 0.3F, ui::faded(livery, 0.3F), 0.035F);
    }
    const float half_width = box.size().x / box.size().y;
    for (const Brush& side : berth.both_sides()) {
        draw_bay_wall(side, -half_width, (deck.max.x - berth.centre.x) / berth.radius);
    }
    on.PopClipRect();
    ui::draw_box(on, box, 0, ui::ink::edge, 2);
}

}  // namespace brawl::client
