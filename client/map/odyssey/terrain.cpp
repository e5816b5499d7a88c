#include "client/map/odyssey/terrain.hpp"

#include "client/map/noise.hpp"

namespace brawl::client {
namespace {

/// Nebulae are pale and in wisps, so that none is taken for a seat's territory, which is an even wash of colour.
Ink gas_ink(Vec place) {
    return ui::mixed(ui::rgb(0x9cb0d8), ui::rgb(0xc4b8d0), smooth_step(0.35F, 0.65F, cloud(place * 0.055F, 51, 2)));
}

}  // namespace

Ink nebula_ink(const Nebula& nebula) {
    return gas_ink(in_squares(nebula.centre));
}

Ink nebula_at(const Nebula& nebula, Vec place) {
    const float out = length_of(place - in_squares(nebula.centre)) / in_squares(nebula.radius);
    if (out >= terrain_reach) return 0;
    const Vec warp{cloud(place * 0.12F, 21, 2), cloud(place * 0.12F, 27, 2)};
    const float billow = cloud(place * 0.13F + warp * 0.9F, 31, 4);
    const float body = smooth_step(1.25F, 0.45F, out + (0.5F - billow) * 1.1F) * smooth_step(terrain_reach, 0.95F, out);
    const float wisp = 0.5F + 0.5F * std::sin(place.y * 2.6F + place.x * 1.3F + billow * 20);
    return ui::faded(gas_ink(place), body * (0.09F + 0.3F * wisp * wisp * smooth_step(0.1F, 0.6F, billow)));
}

Ink veil_at(const Space& space, Vec place) {
    const Vec offset = (place - in_squares(space.veil_centre)) * (1 / in_squares(space.veil_radius));
    const float out = length_of(offset);
    if (out >= terrain_reach) return 0;
    constexpr Ink rim = ui::rgb(0x7a48d0);
    if (out > 1) {
        const float flare = 0.04F + 0.2F * cloud(unit(offset) * 2.5F, 41, 3);
        return ui::faded(rim, 0.75F * std::pow(smooth_step(1 + flare, 0.98F, out), 2.0F));
    }
    // Space is wound round the middle, so that its clouds become the streaks of a whirlpool.
    const Vec wound = at_angle(std::atan2(offset.y, offset.x) + 5.5F * std::sqrt(out)) * (0.25F + out);
    const float streak = cloud(wound * 1.2F, 45, 3);
    Ink ink = ui::mixed(ui::rgb(0x130a2c), ui::rgb(0x43207a), smooth_step(0.3F, 0.8F, streak));
    ink = ui::mixed(ink, ui::rgb(0x245c96), 0.3F * smooth_step(0.13F, 0, std::abs(streak - 0.42F)));
    ink = ui::mixed(ink, ui::rgb(0x120826), 0.8F * smooth_step(0.3F, 0.02F, out));
    return ui::mixed(ink, rim, 0.62F * std::pow(smooth_step(0.8F, 1.02F, out), 3.0F));
}

}  // namespace brawl::client
