#include "client/scenes/parts/sky.hpp"

#include <cmath>
#include <numbers>
#include <vector>

#include "client/ui/draw.hpp"
#include "client/ui/frame.hpp"
#include "shared/game/dice.hpp"

namespace brawl::client {
namespace {

// The galaxy is a unit disc, seen at a slant.
constexpr float arm_winding = 3.1F;
constexpr float slant = 0.52F;
constexpr float lean = -0.42F;

ui::Vec turned(ui::Vec place, float angle) {
    return {place.x * std::cos(angle) - place.y * std::sin(angle),
            place.x * std::sin(angle) + place.y * std::cos(angle)};
}

float arm_angle(float radius) {
    return arm_winding * std::log(radius + 0.08F);
}

ui::Vec seen_at(float radius, float angle) {
    return turned({radius * std::cos(angle), radius * std::sin(angle) * slant}, lean);
}

float uniform(Dice& dice) {
    return static_cast<float>(dice.below(100'000)) / 100'000;
}

/// The light of the gas at a place of the picture, from -1 to 1 on each axis.
ui::Ink haze_at(ui::Vec seen) {
    ui::Vec place = turned(seen, -lean);
    place.y /= slant;
    const float radius = std::hypot(place.x, place.y);
    const float arm = std::pow(0.5F + 0.5F * std::cos(2 * (std::atan2(place.y, place.x) - arm_angle(radius))), 2.0F);
    const float disc =
        std::exp(-radius * radius * 2.6F) * std::lerp(0.6F, 0.25F + 0.75F * arm, std::min(1.0F, radius * 3));
    const float core = std::exp(-radius * 7.5F);
    const float rim = std::max(0.0F, 1 - std::hypot(seen.x, seen.y));
    const ui::Ink gas = ui::mixed(ui::rgb(0x9a7bff), ui::rgb(0x2f81f7), radius * 1.7F - 0.2F);
    return ui::faded(ui::mixed(gas, ui::rgb(0xfff0d6), core * 1.9F),
                     (disc * 0.5F + core * 0.85F + 0.1F * rim) * std::min(1.0F, rim * 4));
}

void draw_speck(ui::Vec place, float size, ui::Ink colour) {
    const float side = size / ui::scale();
    ui::background().AddRectFilled(place, place + ui::Vec{side, side}, colour);
}

void draw_arm_stars(ui::Vec centre, float size, float brightness) {
    Dice dice{7717};
    for (int star = 0; star < 2600; ++star) {
        const float radius = 0.03F + 1.05F * uniform(dice) * (0.4F + 0.6F * uniform(dice));
        const float stray = (uniform(dice) + uniform(dice) + uniform(dice) - 1.5F) * (star % 4 == 0 ? 2.4F : 0.62F);
        const float side = dice.below(2) == 0 ? 0 : std::numbers::pi_v<float>;
        const ui::Vec place = centre + seen_at(radius, arm_angle(radius) + side + stray) * size;
        const ui::Ink tint = ui::mixed(ui::rgb(0xffe9c9), ui::rgb(0xa9d2ff), radius * 2 + uniform(dice) - 0.5F);
        draw_speck(place, star % 9 == 0 ? 2 : 1, ui::faded(tint, brightness * (0.25F + 0.7F * uniform(dice))));
        if (star % 60 == 0 && radius > 0.25F) {
            ui::draw_glow(ui::background(), place, 9,
                          ui::faded(ui::star_ink(static_cast<Colour>(star / 60 % 5)), brightness * 0.8F));
        }
    }
}

}  // namespace

Sky::Sky() {
    std::vector<ui::Ink> pixels;
    pixels.reserve(std::size_t{side} * side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            pixels.push_back(haze_at(ui::Vec(2 * x + 1 - side, 2 * y + 1 - side) * (1.0F / side)));
        }
    }
    haze_.paint(pixels, side);
}

void Sky::draw(float galaxy) const {
    const ui::Rect screen = ui::screen();
    const ui::Vec centre = screen.at({0.69F, 0.5F});
    const float size = screen.size().x * 0.42F;
    haze_.draw(ui::background(), ui::Rect{centre, centre}.grown(size), {{0, 0}, {1, 1}},
               ui::faded(ui::ink::white, galaxy));
    Dice dice{42};
    for (int star = 0; star < 420; ++star) {
        draw_speck(screen.at({uniform(dice), uniform(dice)}), star % 14 == 0 ? 2 : 1,
                   ui::faded(ui::ink::text, 0.1F + 0.45F * uniform(dice)));
    }
    draw_arm_stars(centre, size, galaxy);
}

}  // namespace brawl::client
