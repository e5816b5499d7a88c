#include "client/map/odyssey/pictures.hpp"

#include "client/map/odyssey/motifs.hpp"
#include "client/map/odyssey/parts.hpp"

namespace brawl::client {
namespace {

Ink trait_ink(Effect effect) {
    switch (effect) {
        case Effect::mine_ships: return ui::rgb(0xf0a060);
        case Effect::drift: return ui::rgb(0x6fd8e8);
        case Effect::rebuild: return ui::rgb(0xb4dd55);
        case Effect::foresight: return ui::rgb(0xc08cff);
        case Effect::insight: return ui::rgb(0x86a8ff);
        case Effect::prizes: return ui::rgb(0xff7a70);
        default: return card_ink(Card::Kind::doctrine);
    }
}

/// What lies behind a motif: rays for a doctrine, a draughtsman's grid for a module, and circles for a spell.
void paint_setting(const Brush& brush, Card::Kind kind, float half_width) {
    const Ink ink = card_ink(kind);
    for (int step = 0; kind == Card::Kind::doctrine && step < 14; ++step) {
        brush.at({}, 1, full_circle * step / 14)
            .fill({{0, 0}, {half_width, -0.11F * half_width}, {half_width, 0.11F * half_width}}, ui::faded(ink, 0.2F),
                  ui::faded(ink, 0));
    }
    for (int step = -12; kind == Card::Kind::module && step <= 12; ++step) {
        const float at = 0.3F * step;
        if (std::abs(at) < half_width) brush.line({{at, -1.3F}, {at, 1.3F}}, ui::faded(ink, 0.09F), 0);
        brush.line({{-half_width, at}, {half_width, at}}, ui::faded(ink, 0.09F), 0);
    }
    for (int step = 0; kind == Card::Kind::spell && step < 4; ++step) {
        const float size = 1.2F + 0.36F * step;
        brush.ring({}, size, ui::faded(ink, 0.24F - 0.05F * step), 0);
        for (int rune = 0; rune < 8; ++rune) {
            brush.polygon(at_angle(full_circle * rune / 8 + 0.4F * step) * size, 0.055F, 4, ui::faded(ink, 0.4F));
        }
    }
}

}  // namespace

Ink card_ink(Card::Kind kind) {
    static constexpr std::array inks{ui::rgb(0xf2c261), ui::rgb(0x5cc8f0), aether_ink};
    return inks[index(kind)];
}

void draw_card_icon(ui::Canvas& on, Vec centre, float radius, const Card& card, float opacity) {
    const Brush brush{on, centre, radius, opacity};
    if (card.kind == Card::Kind::doctrine) return paint_motif(brush, card.effect, card_ink(card.kind));
    if (card.kind == Card::Kind::spell) return paint_motif(brush, card.spell, card_ink(card.kind));
    const Part part = part_of(card.fitting);
    // Those with barrels or flames are longer at one end.
    const float lopsided = part <= Part::harpoon ? -0.33F : part == Part::drive ? 0.3F : 0;
    paint_part(brush.at({}, 1, lopsided == 0 ? 0 : -0.45F).at({lopsided, 0}, 0.74F), part);
}

void draw_card_picture(ui::Canvas& on, Rect box, const Card& card, float opacity) {
    const Ink ink = card_ink(card.kind);
    const Vec size = box.size();
    const float radius = std::min(size.x, size.y) * 0.39F;
    const Brush brush{on, box.centre(), radius, opacity};
    const float rounding = std::min(7.0F, radius * 0.4F);
    on.AddRectFilled(box.min, box.max, ui::faded(darker(ink, 0.89F), opacity), rounding);
    on.PushClipRect(box.grown(-2).min, box.grown(-2).max, true);
    brush.glow({}, size.x * 0.6F / radius, ui::faded(ink, 0.36F));
    if (radius > 16) {
        paint_setting(brush, card.kind, size.x * 0.55F / radius);
        const int seed = static_cast<int>(card.key.size() * 31 + index(card.effect) + index(card.spell));
        for (int star = 0; star < 22; ++star) {
            on.AddCircleFilled(box.at({scatter(star, seed), scatter(seed, star + 40)}), 0.6F + 0.6F * scatter(star, 1),
                               ui::faded(ui::ink::white, opacity * 0.6F * scatter(star, 2)), 6);
        }
    }
    draw_card_icon(on, box.centre(), radius, card, opacity);
    on.PopClipRect();
    on.AddRect(box.min, box.max, ui::faded(ink, 0.4F * opacity), rounding);
}

void draw_people_emblem(ui::Canvas& on, Vec centre, float radius, const People& people) {
    const Brush brush{on, centre, radius};
    const Ink ink = trait_ink(people.effect);
    brush.disc({}, 1, darker(ink, 0.85F));
    brush.glow({}, 1, ui::faded(ink, 0.45F));
    brush.ring({}, 0.97F, ink, 0.055F);
    if (radius > 18) brush.ring({}, 0.86F, ui::faded(ink, 0.35F), 0);
    paint_motif(brush.at({}, radius > 18 ? 0.7F : 0.8F), people.effect, ink);
}

void draw_find_mark(ui::Canvas& on, Vec centre, float radius, Find find) {
    static constexpr std::array inks{ui::ink::neutral,  ui::rgb(0xdfe7f5), ui::ink::ore,
                                     ui::rgb(0x8fe3a8), ui::ink::warning,  ui::rgb(0x5ff2d0)};
    if (find == Find::none) return;
    const Brush brush{on, centre, radius};
    const Ink ink = inks[index(find)];
    if (find == Find::guardian) return draw_ship_art(on, centre, radius, {.body = ShipLook::Body::creature}, {});
    brush.disc({}, 1, darker(ink, 0.84F));
    brush.ring({}, 1, ui::faded(ink, 0.8F), 0.08F);
    if (find == Find::derelict) {
        const Brush hulk = brush.at({}, 0.75F, -0.7F);
        hulk.fill({{1, 0}, {0.1F, 0.36F}, {0.2F, -0.32F}}, ink);
        hulk.fill({{-0.05F, -0.4F}, {-0.15F, 0.05F}, {-0.45F, 0}, {-0.85F, -0.72F}}, ink);
        hulk.fill({{-0.15F, 0.05F}, {-0.15F, 0.46F}, {-0.85F, 0.72F}, {-0.45F, 0}}, darker(ink, 0.25F));
    } else if (find == Find::ore) {
        for (const float lean : {-1.0F, 1.0F}) paint_crystal(brush.at({0.36F * lean, 0.15F}, 0.48F, 0.5F * lean), ink);
        paint_crystal(brush.at({}, 0.72F), ink);
    } else if (find == Find::charts) {
        for (int fold = 0; fold < 3; ++fold) {
            const float left = -0.6F + 0.4F * fold;
            const float tilt = fold == 1 ? -0.1F : 0.1F;
            brush.fill(
                {{left, tilt - 0.45F}, {left + 0.4F, -tilt - 0.45F}, {left + 0.4F, 0.45F - tilt}, {left, tilt + 0.45F}},
                darker(ink, fold == 1 ? 0.4F : 0));
        }
    } else {
        brush.spark({}, 0.85F, ink);
        brush.at({}, 1, full_circle / 8).spark({}, 0.5F, lighter(ink, 0.6F));
    }
}

void draw_beacon_mark(ui::Canvas& on, Vec centre, float radius, std::optional<SeatId> owner, bool lit, float opacity) {
    const Brush brush{on, centre, radius, opacity};
    const Ink light = owner ? ui::seat_ink(owner) : ui::rgb(0xfff0c8);
    const Vec lamp{0, -0.25F};
    brush.glow(lamp, lit ? 2.2F : 1.3F, lit ? ui::faded(light, 0.8F) : ui::faded(aether_ink, 0.3F));
    for (int beam = 0; lit && beam < 2; ++beam) {
        brush.at(lamp, 1, full_circle * beam / 2)
            .fill({{0, 0}, {2.1F, -0.42F}, {2.1F, 0.42F}}, lighter(light, 0.5F), ui::faded(light, 0));
    }
    // A crystal that floats over the horns of a brazier.
    const Ink stone = ui::mixed(ui::rgb(0xcfc4ec), light, owner ? 0.6F : 0);
    for (const Brush& side : brush.at({}, 1, full_circle / 4).both_sides()) {
        const Ink face = darker(stone, side.flip > 0 ? 0 : 0.35F);
        side.fill({{0.48F, 0}, {0.3F, 0.42F}, {0.52F, 0.5F}, {0.95F, 0}}, face);
        side.fill({{0.3F, 0.42F}, {-0.35F, 0.72F}, {0.25F, 0.68F}, {0.52F, 0.5F}}, face);
    }
    const Brush crystal = brush.at(lamp, 0.66F);
    paint_crystal(crystal, lit ? lighter(light, 0.55F) : ui::rgb(0x3a2c66));
    crystal.line({{0, -1}, {0.42F, -0.4F}, {0.3F, 0.6F}, {0, 1}, {-0.3F, 0.6F}, {-0.42F, -0.4F}},
                 lit ? ui::ink::white : stone, 0.05F, true);
}

}  // namespace brawl::client
