#include "client/map/odyssey/parts.hpp"

namespace brawl::client {
namespace {

constexpr Ink steel = ui::rgb(0xcdd6e6);
constexpr Ink iron = ui::rgb(0x66738f);
constexpr Ink socket = ui::rgb(0x141b2c);

void paint_mount(const Brush& brush) {
    brush.polygon({}, 0.92F, 8, socket);
    brush.polygon({}, 0.74F, 8, iron);
}

void paint_barrel(const Brush& brush, float length, float half_width, Ink muzzle) {
    const float edge = half_width + 0.08F;
    brush.fill({{0, -edge}, {length + 0.06F, -edge}, {length + 0.06F, edge}, {0, edge}}, socket);
    brush.fill({{0, -half_width}, {length, -half_width}, {length, half_width}, {0, half_width}}, iron, steel);
    brush.line({{length - 0.12F, -half_width}, {length - 0.12F, half_width}}, muzzle, 0.24F);
}

void paint_turret(const Brush& brush, Ink light) {
    brush.fill({{-0.62F, -0.36F}, {0.1F, -0.58F}, {0.55F, -0.4F}, {0.55F, 0}, {-0.62F, 0}}, steel, ui::ink::white);
    brush.fill({{-0.62F, 0.36F}, {0.1F, 0.58F}, {0.55F, 0.4F}, {0.55F, 0}, {-0.62F, 0}}, iron, steel);
    brush.disc({-0.08F, 0}, 0.24F, socket);
    brush.disc({-0.08F, 0}, 0.15F, light);
}

void paint_orb(const Brush& brush, float size, Ink ink) {
    brush.glow({}, size * 2.4F, ui::faded(ink, 0.7F));
    brush.disc({}, size, darker(ink, 0.3F));
    brush.disc(Vec{0.1F, -0.1F} * size, size * 0.78F, ink);
    brush.disc(Vec{0.3F, -0.3F} * size, size * 0.3F, lighter(ink, 0.85F));
}

}  // namespace

Part part_of(const Fitting& fitting) {
    if (fitting.opening_dice > 0) {
        return fitting.defence_dice > 0 ? Part::eye : fitting.attack_dice > 0 ? Part::harpoon : Part::lance;
    }
    if (fitting.pace_percent > 0) return fitting.defence_dice > 0 ? Part::sail : Part::drive;
    if (fitting.hits > 0) return fitting.repair_percent > 0 ? Part::pod : fitting.hits > 1 ? Part::stone : Part::plate;
    if (fitting.attack_dice > 0) {
        return fitting.attack_dice > 3 ? Part::cannon : fitting.attack_dice == 3 ? Part::prism : Part::gun;
    }
    return fitting.defence_dice > 0 ? Part::shield : Part::bay;
}

void paint_part(const Brush& brush, Part part) {
    constexpr Ink fire = ui::rgb(0xff8a3c);
    constexpr Ink gold = ui::ink::warning;
    constexpr Ink violet = ui::rgb(0xc9a2ff);
    switch (part) {
        case Part::gun:
            paint_mount(brush);
            for (const Brush& side : brush.both_sides()) paint_barrel(side.at({0, 0.26F}), 1.55F, 0.11F, fire);
            return paint_turret(brush, fire);
        case Part::cannon:
            paint_mount(brush);
            paint_barrel(brush, 1.85F, 0.27F, ui::ink::danger);
            for (const float band : {0.85F, 1.2F}) brush.line({{band, -0.38F}, {band, 0.38F}}, iron, 0.16F);
            return paint_turret(brush.at({}, 1.15F), ui::ink::danger);
        case Part::prism:
            paint_mount(brush);
            brush.glow({0.3F, 0}, 1.5F, ui::faded(ui::ink::ore, 0.5F));
            brush.fill({{1.4F, 0}, {-0.45F, -0.7F}, {0, 0}}, ui::rgb(0xffd9f4), ui::ink::white);
            brush.fill({{1.4F, 0}, {-0.45F, 0.7F}, {0, 0}}, ui::rgb(0x5bc8e8), ui::ink::ore);
            return brush.fill({{-0.45F, -0.7F}, {-0.45F, 0.7F}, {0, 0}}, violet);
        case Part::lance:
            brush.glow({1.2F, 0}, 0.9F, ui::faded(gold, 0.5F));
            brush.fill({{2.1F, 0}, {-0.6F, -0.46F}, {-1, 0}, {-0.6F, 0.46F}}, socket);
            brush.fill({{2, 0}, {-0.55F, -0.33F}, {-0.85F, 0}}, gold, ui::ink::white);
            brush.fill({{2, 0}, {-0.55F, 0.33F}, {-0.85F, 0}}, darker(gold, 0.45F), gold);
            for (const float band : {-0.3F, 0.1F}) brush.line({{band, -0.52F}, {band, 0.52F}}, steel, 0.16F);
            return;
        case Part::harpoon:
            paint_mount(brush);
            brush.ring({}, 0.42F, ui::rgb(0xd2a679), 0.22F);
            brush.line({{-0.2F, 0}, {1.4F, 0}}, steel, 0.18F);
            for (const Brush& side : brush.both_sides()) {
                side.fill({{1.9F, 0}, {0.95F, 0.48F}, {1.25F, 0}}, steel, ui::ink::white);
            }
            return;
        case Part::shield:
            paint_mount(brush);
            paint_orb(brush, 0.5F, ui::ink::accent);
            brush.arc(1.15F, -1.15F, 1.15F, ui::ink::ore, 0.13F);
            return brush.arc(1.45F, -0.8F, 0.8F, ui::faded(ui::ink::ore, 0.5F), 0.1F);
        case Part::eye:
            brush.glow({}, 1.6F, ui::faded(violet, 0.6F));
            brush.oval({}, {1.1F, 0.72F}, socket);
            brush.oval({}, {0.95F, 0.56F}, ui::rgb(0xf1e8ff));
            brush.disc({0.1F, 0}, 0.48F, ui::rgb(0x8f5bf0));
            return brush.oval({0.1F, 0}, {0.14F, 0.38F}, socket);
        case Part::sail:
            for (const Brush& side : brush.both_sides()) {
                side.fill({{-0.5F, 0}, {0.1F, 1.35F}, {0.75F, 0.75F}, {1, 0}}, ui::faded(gold, 0.35F),
                          ui::faded(lighter(gold, 0.6F), 0.95F));
                side.line({{0.1F, 1.35F}, {-0.5F, 0}, {0.75F, 0.75F}}, steel, 0.05F);
            }
            return brush.disc({-0.5F, 0}, 0.24F, steel);
        case Part::plate:
            brush.polygon({}, 1.12F, 6, socket);
            brush.fill({{1, 0}, {0.5F, -0.86F}, {-0.5F, -0.86F}, {-1, 0}}, steel, ui::ink::white);
            brush.fill({{1, 0}, {0.5F, 0.86F}, {-0.5F, 0.86F}, {-1, 0}}, darker(iron, 0.2F), iron);
            brush.polygon({}, 0.72F, 6, ui::mixed(iron, steel, 0.55F));
            for (int rivet = 0; rivet < 6; ++rivet) brush.disc(at_angle(full_circle * rivet / 6) * 0.5F, 0.08F, socket);
            return;
        case Part::stone:
            for (int facet = 0; facet < 7; ++facet) {
                const auto corner = [](int number) {
                    return at_angle(full_circle * number / 7) * (0.95F + 0.35F * scatter(number % 7, 3));
                };
                const float light = 0.5F - 0.5F * std::sin(full_circle * (facet + 1) / 7);
                brush.fill({{0.15F, -0.2F}, corner(facet), corner(facet + 1)},
                           ui::mixed(ui::rgb(0x4a3a33), ui::rgb(0xc9ab8a), light));
            }
            return brush.line({{-0.7F, 0.3F}, {-0.2F, 0.1F}, {0.1F, 0.45F}, {0.7F, 0.3F}}, fire, 0.1F);
        case Part::pod:
            brush.disc({}, 1, ui::rgb(0x1d3319));
            for (int egg = 0; egg < 3; ++egg) {
                paint_orb(brush.at(at_angle(full_circle * egg / 3) * 0.46F), 0.42F, ui::rgb(0xa8e063));
            }
            return;
        case Part::drive:
            brush.glow({-1.1F, 0}, 1.1F, ui::faded(ui::ink::accent, 0.7F));
            brush.fill({{-0.7F, -0.36F}, {-2.1F, 0}, {-0.7F, 0.36F}}, ui::faded(ui::ink::accent, 0.3F), ui::ink::white);
            brush.fill({{1.15F, 0}, {0.6F, -0.56F}, {-0.85F, -0.62F}, {-0.85F, 0.62F}, {0.6F, 0.56F}}, socket);
            brush.fill({{1, 0}, {0.55F, -0.44F}, {-0.75F, -0.5F}, {-0.75F, 0}}, steel, ui::ink::white);
            brush.fill({{1, 0}, {0.55F, 0.44F}, {-0.75F, 0.5F}, {-0.75F, 0}}, iron, steel);
            for (const float band : {-0.4F, 0.0F}) brush.line({{band, -0.46F}, {band, 0.46F}}, ui::ink::primary, 0.16F);
            return;
        case Part::bay:
            brush.polygon({}, 1.05F, 8, socket);
            brush.polygon({}, 0.86F, 8, steel, 0.14F);
            brush.glow({}, 1.1F, ui::faded(ui::ink::good, 0.6F));
            brush.line({{-0.52F, 0}, {0.52F, 0}}, ui::ink::good, 0.32F);
            return brush.line({{0, -0.52F}, {0, 0.52F}}, ui::ink::good, 0.32F);
    }
}

}  // namespace brawl::client
