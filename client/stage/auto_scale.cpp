#include "client/stage/auto_scale.hpp"

#include <algorithm>
#include <cmath>

#include "client/profile/settings.hpp"

namespace brawl::client {
namespace {

/// The largest scale, in whole steps, at which these pixels hold that many points.
float scale_that_holds(sf::Vector2u pixels, sf::Vector2u points, unsigned steps_to_one) {
    const unsigned steps = std::min(pixels.x * steps_to_one / points.x, pixels.y * steps_to_one / points.y);
    return static_cast<float>(steps) / static_cast<float>(steps_to_one);
}

}  // namespace

float scale_for_screen(sf::Vector2u screen, float desktop_scale) {
    const float wanted = std::max(scale_that_holds(screen, {1600, 900}, 4), std::round(desktop_scale * 20) / 20);
    return std::clamp(wanted, 1.0F, max_interface_scale / 100.0F);
}

float scale_for_window(sf::Vector2u window, float screen_scale) {
    return std::clamp(scale_that_holds(window, {1280, 720}, 20), 1.0F, screen_scale);
}

sf::Vector2u first_window_size(sf::Vector2u screen, float screen_scale) {
    const auto side = [&](unsigned whole, unsigned usual) {
        const unsigned least = usual * 9 / 10;
        const auto scaled = static_cast<unsigned>(static_cast<float>(least) * screen_scale);
        return std::min(whole, std::max({usual, scaled, whole * 3 / 4}));
    };
    return {side(screen.x, 1600), side(screen.y, 900)};
}

}  // namespace brawl::client
