#include "client/map/art/scenery.hpp"

#include <array>

#include "client/map/brush.hpp"
#include "client/map/noise.hpp"

namespace brawl::client {
namespace {

constexpr int vista_width = 560;
constexpr int vista_height = 300;

/// A planet's picture reaches this many radii, to hold its air.
constexpr float planet_reach = 1.14F;

struct Climate {
    Ink low, shore, high, air;
    /// The share of the heights that lie under `low`, and of the sky that has no cloud.
    float sea_level, clear_sky;
    bool banded = false;
};
constexpr std::array<Climate, 6> climates{
    {{ui::rgb(0x0f3f86), ui::rgb(0x3f8a4a), ui::rgb(0xc2ad7a), ui::rgb(0x5cb4ff), 0.52F, 0.5F},
     {ui::rgb(0x7a3d22), ui::rgb(0xb9733d), ui::rgb(0xf0cf9a), ui::rgb(0xffb27a), 0.42F, 0.64F},
     {ui::rgb(0x2f6f9c), ui::rgb(0xa9cfe6), ui::rgb(0xffffff), ui::rgb(0xa8e4ff), 0.44F, 0.6F},
     {ui::rgb(0x8a5236), ui::rgb(0xd19a62), ui::rgb(0xfbe9c8), ui::rgb(0xffd9a0), 0.45F, 1, true},
     {ui::rgb(0x25308f), ui::rgb(0x4a78d6), ui::rgb(0xb9e6ff), ui::rgb(0x7fb0ff), 0.45F, 1, true},
     {ui::rgb(0x0d5a63), ui::rgb(0x6a4a96), ui::rgb(0xd9a8c9), ui::rgb(0x6fe6d2), 0.5F, 0.55F}}};

Light ground_at(const Climate& climate, int seed, Vec place, float depth) {
    // Features crowd toward the rim, as on a ball.
    const Vec flat = Vec{place.x * 0.95F - place.y * 0.3F, place.x * 0.3F + place.y * 0.95F} * (2 / (1 + depth));
    float height = cloud(flat * 0.95F, seed, 7);
    if (climate.banded) height = cloud({height * 0.25F, flat.y * 2.1F + height * 0.42F}, seed + 9, 4);
    const float coast = climate.banded ? 0.12F : 0.008F;
    const Light land =
        Light::of(climate.shore).toward(Light::of(climate.high), smooth_step(0, 0.22F, height - climate.sea_level));
    const Light ground = (Light::of(climate.low) * (0.45F + 1.2F * height))
                             .toward(land, smooth_step(-coast, coast, height - climate.sea_level));
    if (climate.banded) return ground;
    const float clouds = cloud({flat.x * 0.9F + height, flat.y * 2.2F}, seed + 30, 6);
    return ground.toward(Light::grey(250), 0.9F * smooth_step(0, 0.2F, clouds - climate.clear_sky));
}

/// `place` is in radii from the middle, and `pixel` the width of one.
Ink planet_texel(int seed, Vec place, float pixel) {
    const Climate& climate = climates[seed % climates.size()];
    const Vec toward_sun{-0.74F, -0.56F};
    const float away = length_of(place);
    const Light air = Light::of(climate.air);
    const float lit_rim = smooth_step(-0.55F, 0.8F, dot(unit(place), toward_sun));
    const float halo = lit_rim * std::exp(-std::max(0.0F, away - 1) / 0.03F) * smooth_step(planet_reach, 1.05F, away);
    if (away > 1 + pixel) return air.ink(0.8F * halo);
    const float depth = std::sqrt(std::max(0.0F, 1 - away * away));
    const float day = smooth_step(-0.16F, 0.85F, dot(place, toward_sun) + 0.36F * depth);
    const float haze = (1 - depth) * (1 - depth);
    const Light lit = ground_at(climate, seed, place, depth) * (0.04F + 0.72F * day) +
                      air * (haze * (0.04F + 0.7F * lit_rim) + 0.06F * day) + Light{2, 3, 8};
    const float solid = smooth_step(1 + pixel, 1 - pixel, away);
    return air.toward(lit, solid).ink(solid + (1 - solid) * 0.8F * halo);
}

// The sheet of lights: a sun's rays at the left, then a glow and the frames of a fireball in smaller cells.
constexpr int light_cell = 96;
constexpr int light_columns = 8;
constexpr int light_rows = 3;
constexpr int fireball_frames = 14;

Vec light_cell_corner(int cell) {
    constexpr int across = light_columns - light_rows;
    const int row = cell / across;
    return Vec(light_rows + cell % across, row);
}

Rect light_part(Vec corner, float cells) {
    const auto share = [](Vec at) { return Vec{at.x / light_columns, at.y / light_rows}; };
    return {share(corner), share(corner + Vec{cells, cells})};
}

Ink rays_texel(Vec place) {
    const float away = length_of(place);
    const float shimmer = cloud(unit(place) * 2.4F, 5, 3);
    const float corona = std::exp(-away / (0.05F + 0.26F * shimmer * shimmer));
    const auto spike = [](float along, float across) { return std::exp(-std::abs(across) * 90 - std::abs(along) * 3); };
    const float spikes = spike(place.x, place.y) + 0.7F * spike(place.y * 1.6F, place.x);
    return Light::grey(255).ink((1.5F * corona + spikes) * smooth_step(0.98F, 0.6F, away));
}

Ink fireball_texel(Vec place, float age) {
    const float billow = cloud(place * (1.7F - 0.7F * age), 2, 4);
    const float inside = 1 - length_of(place) / ((0.3F + 0.5F * std::sqrt(age)) * (0.5F + billow));
    const float heat = (inside * 1.5F + billow * 0.9F) * (1 - age) - 0.25F * age * (1 - billow);
    const Light flame = Light{70, 34, 40}
                            .toward({240, 88, 30}, smooth_step(0, 0.3F, heat))
                            .toward({255, 205, 96}, smooth_step(0.3F, 0.7F, heat))
                            .toward({255, 255, 245}, smooth_step(0.7F, 1.15F, heat));
    // It burns away in holes, from its thinnest parts.
    const float body = smooth_step(0, 0.3F, inside) * smooth_step(1, 0.6F, age) *
                       smooth_step(age * 0.9F - 0.3F, age * 0.9F, billow + 0.1F * inside);
    const float halo = 0.55F * (1 - age) * (1 - age) * std::pow(smooth_step(0.97F, 0, length_of(place)), 1.5F);
    return Light{255, 140, 60}
        .toward(flame, body)
        .ink((body + (1 - body) * halo) * smooth_step(0.98F, 0.85F, length_of(place)));
}

}  // namespace

Rect part_to_fill(Vec picture, Rect box) {
    const float zoom = std::max(box.size().x / picture.x, box.size().y / picture.y);
    const Vec half = Vec{box.size().x / picture.x, box.size().y / picture.y} * (0.5F / zoom);
    return {Vec{0.5F, 0.5F} - half, Vec{0.5F, 0.5F} + half};
}

Vista::Vista(const SkyLook& sky) : sky_(sky), gas_(vista_width, vista_height, ui::Picture::Kind::backdrop) {
    gas_.paint(painted(vista_width, vista_height,
                       [&](Vec share) {
                           const Light gas = sky.light_at({share.x * 56, share.y * 30}) * 1.5F;
                           const float grain = scatter(static_cast<int>(share.x * vista_width),
                                                       static_cast<int>(share.y * vista_height));
                           return (Light::of(ui::ink::space) + gas + Light::grey(grain)).ink();
                       }),
               vista_width);
}

void Vista::draw(ui::Canvas& on, Rect box) const {
    gas_.draw(on, box, part_to_fill(Vec(vista_width, vista_height), box));
    draw_star_field(on, box, sky_.seed);
}

void draw_star_field(ui::Canvas& on, Rect box, int seed, Vec slide) {
    const Vec size = box.size();
    const auto wrapped = [](float value, float span) { return value - span * std::floor(value / span); };
    const int count = static_cast<int>(size.x * size.y / 2200);
    for (int star = seed; star < seed + count; ++star) {
        const float nearness = scatter(star, 1) * scatter(star, 2);
        const Vec moved = slide * (1.5F + 6 * nearness);
        const Vec place = box.min + Vec{wrapped(scatter(star, 3) * size.x - moved.x, size.x - 2),
                                        wrapped(scatter(star, 4) * size.y - moved.y, size.y - 2)};
        const Ink ink = ui::mixed(ui::rgb(0xa9c4ff), ui::rgb(0xffe9d0), scatter(star, 5));
        const float side = nearness > 0.62F ? 2 : 1;
        on.AddRectFilled(place, place + Vec{side, side}, ui::faded(ink, (0.2F + 0.75F * nearness) / std::sqrt(side)));
        if (nearness > 0.86F) Brush{on, place + Vec{1, 1}}.spark({}, 4, ui::faded(ink, 0.45F));
    }
}

Planet::Planet(int seed, int side) : seed_(seed), picture_(side, side, ui::Picture::Kind::smooth) {
    const float pixel = 2 * planet_reach / static_cast<float>(side);
    picture_.paint(
        painted(side, side,
                [&](Vec share) { return planet_texel(seed, (share * 2 - Vec{1, 1}) * planet_reach, pixel); }),
        side);
}

void Planet::draw(ui::Canvas& on, Vec centre, float radius, LitFrom light, Ink tint) const {
    const float left = light == LitFrom::left ? 0 : 1;
    picture_.draw(on, around(centre, radius * planet_reach), {{left, 0}, {1 - left, 1}}, tint);
}

Lights::Lights() : sheet_(light_cell * light_columns, light_cell * light_rows, ui::Picture::Kind::smooth) {
    const auto paint = [&](Vec corner, int cells, auto ink_at) {
        const int side = light_cell * cells;
        sheet_.paint(painted(side, side, [&](Vec share) { return ink_at(share * 2 - Vec{1, 1}); }), side,
                     static_cast<int>(corner.x) * light_cell, static_cast<int>(corner.y) * light_cell);
    };
    paint({}, light_rows, rays_texel);
    paint(light_cell_corner(0), 1, [](Vec place) {
        const float away = length_of(place);
        return Light::grey(255).ink(std::exp(-away * away * 5) * smooth_step(0.97F, 0.3F, away));
    });
    for (int frame = 0; frame < fireball_frames; ++frame) {
        paint(light_cell_corner(1 + frame), 1,
              [frame](Vec place) { return fireball_texel(place, (frame + 0.5F) / fireball_frames); });
    }
}

void Lights::glow(ui::Canvas& on, Vec centre, float radius, Ink colour) const {
    sheet_.draw(on, around(centre, radius), light_part(light_cell_corner(0), 1), colour);
}

void Lights::sun(ui::Canvas& on, Vec centre, float radius, Ink colour) const {
    glow(on, centre, radius, ui::faded(colour, 0.4F));
    sheet_.draw(on, around(centre, radius), light_part({}, light_rows), lighter(colour, 0.25F));
    const Ink white = ui::faded(ui::ink::white, opacity_of(colour));
    for (const float core : {0.26F, 0.15F, 0.11F}) glow(on, centre, radius * core, white);
}

void Lights::fireball(ui::Canvas& on, Vec centre, float radius, float age, int seed) const {
    const int frame = std::clamp(static_cast<int>(age * fireball_frames), 0, fireball_frames - 1);
    Rect part = light_part(light_cell_corner(1 + frame), 1);
    if (seed % 2 == 1) std::swap(part.min.x, part.max.x);
    if (seed % 4 >= 2) std::swap(part.min.y, part.max.y);
    sheet_.draw(on, around(centre, radius), part);
}

}  // namespace brawl::client
