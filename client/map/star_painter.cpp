#include "client/map/star_painter.hpp"

#include <array>
#include <vector>

#include "client/map/art/raster.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client {
namespace {

/// The sheet has a row of suns at this size, then rows of half the size before. Picking a row costs software OpenGL
/// half of what a mipmap does.
constexpr int sun_texels = 128;
constexpr int least_sun_texels = 16;
/// After the suns comes the halo.
constexpr int halo_cell = colour_names.size();
constexpr int sun_sheet_width = sun_texels * (halo_cell + 1);
constexpr int sun_sheet_height = sun_texels * 2;
/// A sun's picture reaches this many ring radii from its centre.
constexpr float sun_reach = 1.25F;

/// Sizes are in ring radii.
struct SunShape {
    float disc;
    int rays;
    float ray_turn;
    float ray_length;
};
constexpr std::array<SunShape, 5> sun_shapes{{{0.2F, 0, 0, 0},
                                              {0.25F, 3, 0.25F, 0.9F},
                                              {0.29F, 4, 0.125F, 0.95F},
                                              {0.34F, 6, 0.25F, 0.9F},
                                              {0.42F, 12, 0, 0.86F}}};

constexpr int sun_row(int size) {
    return sun_sheet_height - 2 * size;
}

/// A sun's light dies out short of its ring, so that a dark gap parts it from an owner of the same colour.
Ink sun_texel(Colour colour, Vec place) {
    const SunShape& shape = sun_shapes[index(colour)];
    const float away = length_of(place);
    const float disc = smooth_step(shape.disc + 0.04F, shape.disc - 0.03F, away);
    const float glow = 0.8F * std::exp(-std::max(0.0F, away - shape.disc) / 0.17F) * smooth_step(sun_reach, 0.4F, away);
    float ray = 0;
    if (shape.rays > 0) {
        const float step = full_circle / shape.rays;
        const float off = std::remainder(std::atan2(place.y, place.x) + shape.ray_turn * full_circle, step);
        const float left = std::max(0.0F, (shape.ray_length - away) / (shape.ray_length - shape.disc));
        const float width = 0.02F + (shape.rays > 6 ? 0.045F : 0.085F) * left;
        ray = smooth_step(width * 1.5F, 0, std::abs(off) * away) * std::min(1.0F, 1.6F * left);
    }
    const float heat = smooth_step(shape.disc * 1.2F, shape.disc * 0.5F, away);
    return Light::of(ui::star_ink(colour))
        .toward(Light::grey(255), std::max(heat, 0.2F * ray))
        .ink(1 - (1 - disc) * (1 - glow) * (1 - ray));
}

}  // namespace

float star_radius(float zoom) {
    return std::clamp(3 + zoom * 0.8F, 4.0F, 24.0F);
}

StarPainter::StarPainter() : suns_{sun_sheet_width, sun_sheet_height, ui::Picture::Kind::smooth} {
    std::vector<Ink> pixels(sun_sheet_width * sun_sheet_height);
    const auto at = [&](int x, int y) -> Ink& { return pixels[y * sun_sheet_width + x]; };
    for (int y = 0; y < sun_texels; ++y) {
        for (int x = 0; x < sun_sheet_width; ++x) {
            const Vec place = Vec(x % sun_texels + 0.5F, y + 0.5F) * (2.0F / sun_texels) - Vec{1, 1};
            at(x, y) = x / sun_texels == halo_cell ? Light::grey(255).ink(smooth_step(0.9F, 0.1F, length_of(place)))
                                                   : sun_texel(static_cast<Colour>(x / sun_texels), place * sun_reach);
        }
    }
    for (int size = sun_texels / 2; size >= least_sun_texels; size /= 2) {
        for (int y = 0; y < size; ++y) {
            for (int x = 0; x < size * (halo_cell + 1); ++x) {
                const auto pair = [&](int line) { return ui::mixed(at(2 * x, line), at(2 * x + 1, line), 0.5F); };
                const int source = sun_row(size * 2) + 2 * y;
                at(x, sun_row(size) + y) = ui::mixed(pair(source), pair(source + 1), 0.5F);
            }
        }
    }
    suns_.paint(pixels, sun_sheet_width);
}

void StarPainter::draw(ui::Canvas& on, Vec centre, float radius, Colour colour, float opacity) const {
    draw_cell(on, around(centre, std::round(radius * sun_reach)), index(colour), ui::faded(ui::ink::white, opacity));
}

void StarPainter::halo(ui::Canvas& on, Vec centre, float radius, Ink colour) const {
    draw_cell(on, around(centre, std::round(radius)), halo_cell, colour);
}

void StarPainter::draw_cell(ui::Canvas& on, Rect box, std::size_t cell, Ink tint) const {
    int size = sun_texels;
    while (size > least_sun_texels && size > box.size().x * ui::scale() * 1.8F) size /= 2;
    const auto share = [&](int across, int down) {
        return Vec{static_cast<float>(size * (cell + across)) / sun_sheet_width,
                   static_cast<float>(sun_row(size) + size * down) / sun_sheet_height};
    };
    suns_.draw(on, box, {share(0, 0), share(1, 1)}, tint);
}

void draw_gem(ui::Canvas& on, Vec centre, float radius, Ink colour) {
    const Vec wide{radius * 0.75F, 0};
    const Vec tall{0, radius};
    on.AddQuadFilled(centre - tall, centre + wide, centre + tall, centre - wide, colour);
}

void draw_body_marks(ui::Canvas& on, Vec centre, float radius, const StarBody& body, float opacity, Stamps* stamps) {
    const float size = 2 + radius * 0.19F;
    const float shoulder = (radius + size + 2) * 0.72F;
    const Vec gem = centre + Vec{shoulder, -shoulder};
    if (body.job == Job::mine && stamps != nullptr) {
        stamps->put(Stamps::Kind::gem, 0, gem, size, ui::faded(ui::ink::ore, opacity),
                    [](ui::Canvas& scratch, float half) { draw_gem(scratch, {}, half, ui::ink::white); });
    } else if (body.job == Job::mine) {
        draw_gem(on, gem, size, ui::faded(ui::ink::ore, opacity));
    }
    if (body.relic == Relic::none) return;
    const Vec spark = centre - Vec{shoulder + 1, shoulder + 1};
    const Ink gold = ui::faded(ui::ink::warning, opacity);
    ui::draw_glow(on, spark, size * 2.2F, ui::faded(gold, 0.5F));
    for (const Vec along_axis : {Vec{size * 1.4F, 0}, Vec{0, size * 1.4F}}) {
        const Vec across = sideways(along_axis) * 0.28F;
        on.AddQuadFilled(spark + along_axis, spark + across, spark - along_axis, spark - across, gold);
    }
}

}  // namespace brawl::client
