#include "client/map/art/sky_look.hpp"

#include <array>

#include "client/map/noise.hpp"

namespace brawl::client {

Light SkyLook::light_at(Vec place) const {
    const float hue = cloud(place * 0.02F, seed + 11, 3);
    const Vec warp = Vec{hue, -hue} * 1.5F;
    const float density = cloud(place * 0.035F + warp, seed + 3, 6);
    const float dust = smooth_step(0.48F, 0.7F, cloud(place * 0.05F - warp, seed + 20, 5));
    const float thick = smooth_step(0.28F, 0.85F, density);
    const Light colour = Light::of(gas).toward(Light::of(other_gas), smooth_step(0.38F, 0.64F, hue));
    // The thickest gas burns toward white, and lanes of dust lie before it.
    return (colour * (0.03F + 0.3F * thick) + Light::grey(26 * thick * thick * thick)) * (1 - 0.8F * dust);
}

SkyLook sky_named(std::string_view name) {
    using ui::rgb;
    static constexpr std::array<std::pair<Ink, Ink>, 8> gases{{{rgb(0x2a6fdb), rgb(0x8a3fd6)},
                                                               {rgb(0x11929c), rgb(0x3d45cf)},
                                                               {rgb(0xb03a86), rgb(0x2b4fc4)},
                                                               {rgb(0xb4602e), rgb(0x176f94)},
                                                               {rgb(0x17906c), rgb(0x2a56bd)},
                                                               {rgb(0xb5364d), rgb(0x5c37bd)},
                                                               {rgb(0x4a6fa8), rgb(0xa07c3e)},
                                                               {rgb(0x6b46d9), rgb(0x159aa8)}}};
    if (name.empty()) return {};
    int number = 0;
    for (const char letter : name) number = static_cast<int>(scatter(number, letter) * 8000);
    const auto [gas, other_gas] = gases[number % gases.size()];
    return {gas, other_gas, number};
}

}  // namespace brawl::client
