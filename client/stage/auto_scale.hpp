#pragma once

#include <SFML/System/Vector2.hpp>

// How large the interface is for a player who has not chosen. Sizes are in pixels.
namespace brawl::client {

/// From 1 to 3: what the screen's size calls for, or the scale that the user has set for the desktop if that is more.
float scale_for_screen(sf::Vector2u screen, float desktop_scale);
/// The screen's scale, or less where the window would lose its usual columns by it.
float scale_for_window(sf::Vector2u window, float screen_scale);
sf::Vector2u first_window_size(sf::Vector2u screen, float screen_scale);

}  // namespace brawl::client
