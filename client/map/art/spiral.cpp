#include "client/map/art/spiral.hpp"

#include "client/map/art/raster.hpp"
#include "client/map/noise.hpp"

namespace brawl::client {
namespace {

// The galaxy is a unit disc, seen at a slant.
constexpr float spiral_winding = 3.1F;
constexpr float spiral_slant = 0.5F;
constexpr float spiral_lean = -0.36F;

Vec spun(Vec place, float angle) {
    return at_angle(angle) * place.x + sideways(at_angle(angle)) * place.y;
}

float spiral_arm_angle(float radius) {
    return spiral_winding * std::log(radius + 0.08F);
}

/// `seen` is in radii from the middle.
Ink spiral_texel(Vec seen) {
    Vec place = spun(seen, -spiral_lean);
    place.y /= spiral_slant;
    const float radius = length_of(place);
    if (radius > 1.05F) return ui::rgb(0x2f81f7, 0);
    // Clouds are wound up with the arms.
    const Vec unwound = spun(place, -0.6F * spiral_arm_angle(radius));
    const float clumps = cloud(unwound * 4, 41, 5);
    const float phase = 2 * (std::atan2(place.y, place.x) - spiral_arm_angle(radius)) + 2.6F * (clumps - 0.5F);
    const float arm = std::pow(0.5F + 0.5F * std::cos(phase), 2.0F);
    const float dust = smooth_step(0.3F, 1, std::cos(phase - 1.2F)) *
                       smooth_step(0.35F, 0.62F, cloud(unwound * 7, 7, 4)) * smooth_step(0.07F, 0.22F, radius);
    const float disc = std::exp(-radius * radius * 2.1F) *
                       std::lerp(0.75F, 0.2F + arm * (0.3F + 1.1F * clumps), std::min(1.0F, radius * 3));
    const float core = std::exp(-radius * 6);
    const Light gas = Light{176, 132, 255}
                          .toward({64, 150, 255}, smooth_step(0.15F, 0.65F, radius))
                          .toward({255, 130, 200}, 0.8F * arm * smooth_step(0.58F, 0.72F, clumps));
    const Light lit = gas.toward({255, 240, 214}, std::min(1.0F, core * 2.2F + 0.3F * disc * arm));
    return (lit * (1 - 0.75F * dust)).ink((disc * 0.8F + core * 0.8F) * smooth_step(1.05F, 0.7F, radius));
}

}  // namespace

Spiral::Spiral() {
    haze_.paint(painted(width, height,
                        [](Vec share) { return spiral_texel({2 * share.x - 1, (2 * share.y - 1) * height / width}); }),
                width);
}

void Spiral::draw(ui::Canvas& on, Vec centre, float radius) const {
    const Vec half{radius, radius * height / width};
    haze_.draw(on, {centre - half, centre + half});
    for (int star = 0; star < 1500; ++star) {
        const float out = 0.03F + scatter(star, 1) * (0.4F + 0.6F * scatter(star, 2));
        const float stray = (scatter(star, 3) + scatter(star, 4) - 1) * (star % 4 == 0 ? 2.4F : 0.62F);
        const Vec flat = at_angle(spiral_arm_angle(out) + full_circle / 2 * (star % 2) + stray) * out;
        const Vec place = centre + spun({flat.x, flat.y * spiral_slant}, spiral_lean) * radius;
        const Ink tint = ui::mixed(ui::rgb(0xffe9c9), ui::rgb(0xc4e0ff), out * 2);
        const float side = star % 13 == 0 ? 2 : 1;
        on.AddRectFilled(place, place + Vec{side, side}, ui::faded(tint, 0.2F + 0.7F * scatter(star, 6)));
    }
}

}  // namespace brawl::client
