#include "client/map/odyssey/terrain.hpp"

#include "client/map/noise.hpp"

namespace brawl::client {

Ink nebula_ink(const Nebula& nebula) {
    // By its size, so that the copies in each sector are alike and one that is moved keeps its colour.
    static constexpr std::array inks{ui::rgb(0xc2477a), ui::rgb(0x2b9e9a), ui::rgb(0xc4703c), ui::rgb(0x4470d0)};
    return inks[(nebula.radius / 500) % inks.size()];
}

Ink nebula_at(const Nebula& nebula, Vec place) {
    const float out = length_of(place - in_squares(nebula.centre)) / in_squares(nebula.radius);
    if (out >= terrain_reach) return 0;
    const Vec warp{cloud(place * 0.1F, 21, 2), cloud(place * 0.1F, 27, 2)};
    const float billow = cloud(place * 0.11F + warp * 1.5F, 31, 4);
    const float body = smooth_step(1.12F, 0.62F, out + (0.5F - billow) * 0.6F) * smooth_step(terrain_reach, 1, out);
    const float threads = smooth_step(0.1F, 0, std::abs(billow - 0.55F));
    const Ink tone = ui::mixed(nebula_ink(nebula), ui::rgb(0x5a3fb0), smooth_step(0.4F, 0.85F, warp.x) * 0.7F);
    return ui::faded(ui::mixed(tone, ui::rgb(0xffe6dc), 0.2F * threads * body),
                     body * (0.14F + 0.42F * smooth_step(0.25F, 0.8F, billow) + 0.06F * threads));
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
    const float streak = cloud(wound * 1.2F, 45, 4);
    Ink ink = ui::mixed(ui::rgb(0x130a2c), ui::rgb(0x43207a), smooth_step(0.3F, 0.8F, streak));
    ink = ui::mixed(ink, ui::rgb(0x2a7f96), 0.4F * smooth_step(0.05F, 0, std::abs(streak - 0.42F)));
    ink = ui::mixed(ink, ui::rgb(0xa05fc0), 0.55F * smooth_step(0.3F, 0, out));
    return ui::mixed(ink, rim, 0.62F * std::pow(smooth_step(0.8F, 1.02F, out), 3.0F));
}

}  // namespace brawl::client
