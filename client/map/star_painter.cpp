#include "client/map/star_painter.hpp"

#include <array>
#include <vector>

namespace brawl::client {
namespace {

constexpr int sun_texels = 128;
/// A sun's picture reaches this many ring radii from its centre.
constexpr float sun_reach = 1.7F;

/// Sizes are in ring radii.
struct SunShape {
    float disc;
    int rays;
    float ray_turn;
    float ray_length;
};
constexpr std::array<SunShape, 5> sun_shapes{
    {{0.2F, 0, 0, 0}, {0.27F, 3, 0.25F, 0.85F}, {0.34F, 4, 0.125F, 1}, {0.42F, 6, 0.25F, 1.05F}, {0.52F, 12, 0, 1.1F}}};

Ink sun_texel(Colour colour, Vec place) {
    const SunShape& shape = sun_shapes[index(colour)];
    const float away = length_of(place);
    const float disc = smooth_step(shape.disc + 0.03F, shape.disc - 0.03F, away);
    const float glow = 0.62F * std::exp(-std::max(0.0F, away - shape.disc) / (0.14F + shape.disc * 0.42F)) *
                       smooth_step(sun_reach, 0.9F, away);
    float ray = 0;
    if (shape.rays > 0) {
        const float step = full_circle / shape.rays;
        const float off = std::remainder(std::atan2(place.y, place.x) + shape.ray_turn * full_circle, step);
        const float width = 0.11F * (1 - (away - shape.disc) / (shape.ray_length - shape.disc));
        ray = smooth_step(width + 0.02F, width - 0.04F, std::abs(off) * away) *
              smooth_step(shape.ray_length, shape.disc, away);
    }
    const Ink ink =
        ui::mixed(ui::star_ink(colour), ui::ink::white, smooth_step(shape.disc * 0.95F, shape.disc * 0.25F, away));
    return ui::faded(ink, 1 - (1 - disc) * (1 - glow) * (1 - ray));
}

}  // namespace

float star_radius(float zoom) {
    return std::clamp(3 + zoom * 0.8F, 4.0F, 24.0F);
}

StarPainter::StarPainter() {
    constexpr int width = sun_texels * sun_shapes.size();
    std::vector<Ink> pixels(width * sun_texels);
    for (int y = 0; y < sun_texels; ++y) {
        for (int x = 0; x < width; ++x) {
            const Vec place = Vec(x % sun_texels + 0.5F, y + 0.5F) * (2.0F / sun_texels) - Vec{1, 1};
            pixels[y * width + x] = sun_texel(static_cast<Colour>(x / sun_texels), place * sun_reach);
        }
    }
    suns_.create(width, sun_texels);
    suns_.update(reinterpret_cast<const sf::Uint8*>(pixels.data()));
    suns_.setSmooth(true);
    suns_.generateMipmap();
}

void StarPainter::draw(ui::Canvas& on, Vec centre, float radius, Colour colour, float opacity) const {
    const Rect box = around(centre, std::round(radius * sun_reach));
    const float share = 1.0F / sun_shapes.size();
    const float left = share * index(colour);
    on.AddImage(const_cast<sf::Texture*>(&suns_), box.min, box.max, {left, 0}, {left + share, 1},
                ui::faded(ui::ink::white, opacity));
}

void draw_gem(ui::Canvas& on, Vec centre, float radius, Ink colour) {
    const Vec wide{radius * 0.75F, 0};
    const Vec tall{0, radius};
    on.AddQuadFilled(centre - tall, centre + wide, centre + tall, centre - wide, colour);
}

void draw_body_marks(ui::Canvas& on, Vec centre, float radius, const StarBody& body, float opacity) {
    const float size = 2 + radius * 0.19F;
    const float shoulder = (radius + size + 2) * 0.72F;
    if (body.job == Job::mine) draw_gem(on, centre + Vec{shoulder, -shoulder}, size, ui::faded(ui::ink::ore, opacity));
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
