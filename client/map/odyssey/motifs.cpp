#include "client/map/odyssey/motifs.hpp"

namespace brawl::client {
namespace {

constexpr Ink shadow = ui::rgb(0x0d1424);
constexpr float quarter_turn = full_circle / 4;

void paint_flier(const Brush& brush, Ink ink) {
    brush.fill({{1, 0}, {-0.85F, -0.72F}, {-0.4F, 0}}, ink, lighter(ink, 0.8F));
    brush.fill({{1, 0}, {-0.85F, 0.72F}, {-0.4F, 0}}, darker(ink, 0.45F), ink);
}

void paint_buckler(const Brush& brush, Ink ink) {
    for (const Brush& side : brush.at({}, 1, quarter_turn).both_sides()) {
        const Ink lit = side.flip > 0 ? lighter(ink, 0.3F) : darker(ink, 0.2F);
        side.fill({{-0.95F, 0}, {-0.7F, 0.75F}, {0.1F, 0.72F}, {0.62F, 0.42F}, {1, 0}}, lighter(lit, 0.3F), lit);
        side.fill({{-0.74F, 0}, {-0.56F, 0.58F}, {0.06F, 0.56F}, {0.5F, 0.31F}, {0.78F, 0}}, darker(lit, 0.55F),
                  darker(lit, 0.75F));
    }
}

void paint_sun(const Brush& brush, Vec spot, float size, Ink ink) {
    brush.glow(spot, size * 3, ink);
    brush.spark(spot, size * 2, ink);
    brush.disc(spot, size, lighter(ink, 0.75F));
}

void paint_streaks(const Brush& brush, Ink ink) {
    for (int streak = -2; streak <= 2; ++streak) {
        const float y = 0.24F * streak;
        const float end = -0.05F - 0.12F * std::abs(streak);
        brush.fill({{end, y - 0.04F}, {end - 0.7F - 0.4F * scatter(streak, 2), y}, {end, y + 0.04F}}, ui::faded(ink, 0),
                   ink);
    }
}

void paint_gear(const Brush& brush, int teeth, Ink ink) {
    for (int tooth = 0; tooth < teeth; ++tooth) {
        brush.at({}, 1, full_circle * tooth / teeth).fill({{0.6F, -0.2F}, {1, -0.12F}, {1, 0.12F}, {0.6F, 0.2F}}, ink);
    }
    brush.disc({}, 0.76F, ink);
    brush.disc({}, 0.52F, darker(ink, 0.45F));
    brush.disc({}, 0.26F, shadow);
}

void paint_book(const Brush& brush, Ink ink) {
    for (const Brush& page : brush.at({0, 0.22F}, 1, quarter_turn).both_sides()) {
        page.fill({{-0.3F, 0}, {-0.4F, 0.98F}, {0.5F, 0.98F}, {0.64F, 0}}, darker(ink, 0.3F));
        page.fill({{-0.38F, 0.03F}, {-0.58F, 0.4F}, {-0.52F, 0.86F}, {0.36F, 0.86F}, {0.52F, 0.03F}},
                  lighter(ink, page.flip > 0 ? 0.85F : 0.6F));
        for (const float row : {-0.24F, -0.02F, 0.2F}) page.line({{row, 0.18F}, {row - 0.08F, 0.7F}}, shadow, 0.05F);
    }
    paint_sun(brush, {0, -0.66F}, 0.14F, ink);
}

void paint_skull(const Brush& brush, Ink ink) {
    const Ink bone = lighter(ink, 0.75F);
    for (const Brush& side : brush.at({}, 1, quarter_turn).both_sides()) {
        side.fill({{-0.75F, 0.85F}, {0.5F, -0.68F}, {0.66F, -0.54F}, {-0.4F, 0.68F}}, lighter(ink, 0.3F), ink);
        side.line({{0.36F, -0.72F}, {0.72F, -0.42F}}, ink, 0.1F);
    }
    brush.disc({0, -0.16F}, 0.6F, shadow);
    brush.disc({0, -0.16F}, 0.52F, bone);
    brush.fill({{-0.32F, 0.1F}, {0.32F, 0.1F}, {0.26F, 0.58F}, {-0.26F, 0.58F}}, bone);
    for (const float x : {-1.0F, 1.0F}) {
        brush.disc({0.22F * x, -0.1F}, 0.15F, shadow);
        brush.line({{0.09F * x, 0.36F}, {0.09F * x, 0.58F}}, shadow, 0.05F);
    }
    brush.fill({{0, 0.06F}, {0.07F, 0.22F}, {-0.07F, 0.22F}}, shadow);
}

void paint_chest(const Brush& brush, Ink ink) {
    brush.glow({0, -0.2F}, 1, ui::ink::warning);
    for (int coin = 0; coin < 7; ++coin) {
        const Vec spot{-0.57F + 0.19F * coin, -0.42F + 0.11F * std::abs(coin - 3)};
        brush.disc(spot, 0.21F, darker(ui::ink::warning, 0.4F));
        brush.disc(spot, 0.17F, lighter(ui::ink::warning, 0.4F * scatter(coin, 1)));
    }
    brush.fill({{-0.8F, -0.1F}, {0.8F, -0.1F}, {0.7F, 0.7F}, {-0.7F, 0.7F}}, darker(ink, 0.45F), darker(ink, 0.7F));
    brush.line({{-0.8F, -0.1F}, {0.8F, -0.1F}, {0.7F, 0.7F}, {-0.7F, 0.7F}}, ink, 0.09F, true);
    brush.polygon({0, 0.2F}, 0.2F, 4, lighter(ink, 0.6F));
    brush.spark({0.5F, -0.72F}, 0.24F, ui::ink::white);
}

}  // namespace

void paint_eye(const Brush& brush, Ink ink) {
    for (const Brush& side : brush.both_sides()) {
        side.fill({{-1, 0}, {-0.6F, 0.33F}, {-0.2F, 0.48F}, {0.2F, 0.48F}, {0.6F, 0.33F}, {1, 0}}, darker(ink, 0.72F));
    }
    for (const Brush& side : brush.both_sides()) side.curve({-1, 0}, {0, 1}, {1, 0}, lighter(ink, 0.5F), 0.09F);
    brush.disc({}, 0.38F, ink);
    brush.disc({}, 0.18F, shadow);
    brush.disc({0.13F, -0.14F}, 0.08F, ui::ink::white);
}

void paint_crystal(const Brush& brush, Ink ink) {
    brush.fill({{0, -1}, {-0.42F, -0.4F}, {-0.3F, 0.6F}, {0, 1}}, lighter(ink, 0.55F));
    brush.fill({{0, -1}, {0.42F, -0.4F}, {0.3F, 0.6F}, {0, 1}}, darker(ink, 0.35F));
    brush.fill({{0, -1}, {0.16F, -0.35F}, {0, 1}, {-0.16F, -0.35F}}, ink);
}

void paint_ward(const Brush& brush, Ink ink) {
    brush.disc({}, 1, ui::faded(ink, 0.15F));
    brush.ring({}, 1, lighter(ink, 0.5F), 0.05F);
    brush.polygon({}, 1, 8, ui::faded(ink, 0.7F), 0.025F);
    for (int knot = 0; knot < 8; ++knot) brush.polygon(at_angle(full_circle * knot / 8), 0.13F, 4, lighter(ink, 0.7F));
}

void paint_whirl(const Brush& brush, int arms, Ink ink, float width) {
    for (int arm = 0; arm < arms; ++arm) {
        brush.at({}, 1, full_circle * arm / arms).curve({0.12F, -0.1F}, {0.85F, -0.1F}, {0.6F, 0.8F}, ink, width);
    }
}

void paint_motif(const Brush& brush, Effect effect, Ink ink) {
    const Ink bright = lighter(ink, 0.6F);
    switch (effect) {
        case Effect::recall:
            brush.line({{-0.5F, 0.5F}, {0.3F, 0.5F}}, ink, 0.1F);
            brush.at({0.3F, 0}).arc(0.5F, -quarter_turn, quarter_turn, ink, 0.1F);
            paint_sun(brush, {-0.66F, 0.5F}, 0.15F, ink);
            return paint_flier(brush.at({-0.1F, -0.5F}, 0.5F, 2 * quarter_turn), ink);
        case Effect::plunder: return paint_chest(brush, ink);
        case Effect::militia:
            paint_sun(brush, {}, 0.18F, ink);
            brush.ring({}, 0.64F, ui::faded(ink, 0.5F), 0.04F);
            for (int guard = 0; guard < 3; ++guard) {
                paint_buckler(brush.at(at_angle(full_circle * guard / 3 - quarter_turn) * 0.66F, 0.33F), ink);
            }
            return;
        case Effect::gunnery:
            brush.ring({}, 0.74F, ink, 0.08F);
            for (int hair = 0; hair < 4; ++hair) {
                brush.at({}, 1, quarter_turn * hair).line({{0.52F, 0}, {1, 0}}, bright, 0.09F);
            }
            return paint_flier(brush.at({}, 0.4F, -2.4F), ui::ink::danger);
        case Effect::screens:
            paint_flier(brush.at({-0.35F, 0}, 0.5F), ink);
            for (int layer = 0; layer < 3; ++layer) {
                brush.at({-0.4F, 0})
                    .arc(0.8F + 0.24F * layer, -0.85F, 0.85F, ui::faded(bright, 1 - 0.3F * layer), 0.1F);
            }
            return;
        case Effect::speed:
            paint_streaks(brush.at({0.1F, 0}), ink);
            return paint_flier(brush.at({0.36F, 0}, 0.62F), ink);
        case Effect::industry:
            paint_gear(brush.at({-0.28F, 0.18F}, 0.68F), 8, ink);
            return paint_gear(brush.at({0.54F, -0.42F}, 0.44F, 0.2F), 7, bright);
        case Effect::bulwark: paint_buckler(brush.at({}, 0.92F), ink); return brush.spark({0, -0.05F}, 0.45F, bright);
        case Effect::rebuild:
            for (int cell = 0; cell < 6; ++cell) {
                const Vec spot = at_angle(full_circle * (cell + 0.5F) / 6) * 0.62F;
                brush.polygon(spot, cell > 3 ? 0.28F : 0.32F, 6, darker(ink, 0.12F * (cell % 3)), cell > 3 ? 0.06F : 0);
            }
            return brush.polygon({}, 0.32F, 6, bright);
        case Effect::wardens:
            for (int stone = 0; stone < 8; ++stone) {
                brush.arc(0.88F, full_circle * stone / 8, full_circle * (stone + 0.75F) / 8, ui::rgb(0xc9a2ff), 0.16F);
            }
            return paint_buckler(brush.at({}, 0.58F), ink);
        case Effect::underdog:
            brush.fill({{-0.95F, 0.9F}, {-0.4F, 0.42F}, {0.3F, 0.62F}, {0.7F, 0.9F}}, darker(ink, 0.55F));
            brush.line({{-0.4F, 0.5F}, {-0.4F, -0.92F}}, bright, 0.08F);
            brush.fill({{-0.36F, -0.85F}, {0.9F, -0.75F}, {0.45F, -0.42F}, {-0.36F, -0.42F}}, ink, bright);
            return brush.fill({{-0.36F, -0.45F}, {0.45F, -0.45F}, {0.8F, -0.02F}, {-0.36F, -0.05F}}, darker(ink, 0.3F),
                              ink);
        case Effect::attunement:
            for (const Brush& side : brush.at({}, 1, quarter_turn).both_sides()) {
                side.arc(0.62F, 0.9F, 2.25F, ink, 0.08F);
                side.arc(0.9F, 1, 2.15F, ui::faded(ink, 0.55F), 0.08F);
            }
            return paint_crystal(brush.at({}, 0.85F), ui::rgb(0xc9a2ff));
        case Effect::mine_ships:
            paint_crystal(brush.at({-0.42F, 0.05F}, 0.6F, -0.5F), ink);
            paint_crystal(brush.at({0.42F, 0.05F}, 0.62F, 0.5F), ink);
            paint_crystal(brush.at({0, -0.15F}, 0.8F), bright);
            return brush.fill({{-0.75F, 0.5F}, {-0.2F, 0.3F}, {0.7F, 0.42F}, {0.45F, 0.8F}, {-0.4F, 0.82F}},
                              darker(ink, 0.3F), darker(ink, 0.65F));
        case Effect::drift:
            brush.fill({{0, -0.92F}, {0.5F, -0.35F}, {0.72F, 0.28F}, {0, 0.28F}}, ink, lighter(ink, 0.8F));
            brush.fill({{-0.12F, -0.6F}, {-0.12F, 0.28F}, {-0.68F, 0.28F}}, darker(ink, 0.3F), ink);
            brush.fill({{-0.75F, 0.4F}, {0.85F, 0.4F}, {0.45F, 0.68F}, {-0.5F, 0.68F}}, darker(ink, 0.3F), bright);
            return brush.spark({-0.58F, -0.55F}, 0.2F, ui::ink::white);
        case Effect::foresight:
            for (int ray = -2; ray <= 2; ++ray) {
                brush.at({0, 0.12F}, 1, 0.42F * ray - quarter_turn).line({{0.66F, 0}, {0.95F, 0}}, bright, 0.07F);
            }
            return paint_eye(brush.at({0, 0.15F}, 0.92F), ink);
        case Effect::insight: return paint_book(brush.at({}, 0.92F), ink);
        case Effect::prizes: return paint_skull(brush, ink);
    }
}

void paint_motif(const Brush& brush, Spell spell, Ink ink) {
    const Ink bright = lighter(ink, 0.6F);
    switch (spell) {
        case Spell::far_sight:
            for (int piece = 0; piece < 12; ++piece) {
                brush.arc(0.95F, full_circle * piece / 12, full_circle * (piece + 0.5F) / 12, ink, 0.05F);
            }
            return paint_eye(brush.at({}, 0.78F), ink);
        case Spell::ward: paint_ward(brush.at({}, 0.88F), ink); return paint_sun(brush, {}, 0.18F, ui::ink::warning);
        case Spell::storm:
            brush.glow({0, 0.35F}, 0.9F, ui::ink::warning);
            brush.fill({{0.28F, -0.3F}, {0.02F, 0.42F}, {-0.36F, 0.42F}, {-0.1F, -0.3F}}, ui::ink::white);
            brush.fill({{0.36F, 0.22F}, {-0.22F, 1}, {-0.04F, 0.22F}}, ui::ink::warning, ui::ink::white);
            for (const float lift : {0.0F, 0.08F}) {
                const Ink cloud = darker(ink, lift == 0 ? 0.55F : 0.15F);
                brush.oval({0, -0.26F - lift}, {0.9F, 0.24F}, cloud);
                brush.disc({-0.38F, -0.44F - lift}, 0.28F, cloud);
                brush.disc({0.14F, -0.52F - lift}, 0.38F, cloud);
            }
            return;
        case Spell::cloak:
            brush.line({{0.95F, 0}, {-0.75F, -0.68F}, {-0.35F, 0}, {-0.75F, 0.68F}}, ui::faded(ink, 0.5F), 0.04F, true);
            for (const Brush& side : brush.both_sides()) {
                side.fill({{0.95F, 0}, {-0.75F, 0.68F}, {-0.35F, 0}}, bright, ui::faded(ink, 0));
            }
            for (int mote = 0; mote < 7; ++mote) {
                brush.spark({0.1F + 0.13F * mote, 1.2F * scatter(mote, 8) - 0.6F}, 0.15F - 0.012F * mote, bright);
            }
            return;
        case Spell::haste:
            paint_streaks(brush.at({-0.1F, 0.05F}, 1, -0.5F), ink);
            for (int echo = 0; echo < 3; ++echo) {
                paint_flier(brush.at({}, 1, -0.5F).at({-0.25F + 0.36F * echo, 0}, 0.52F).faded(0.2F + 0.4F * echo),
                            ink);
            }
            return;
        case Spell::gate:
            brush.disc({}, 0.84F, darker(ink, 0.7F));
            paint_whirl(brush.at({}, 0.8F), 6, ink, 0.08F);
            for (int stone = 0; stone < 6; ++stone) {
                brush.arc(0.88F, full_circle * stone / 6, full_circle * (stone + 0.85F) / 6, bright, 0.15F);
            }
            return paint_sun(brush, {}, 0.13F, ink);
    }
}

}  // namespace brawl::client
