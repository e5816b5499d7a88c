#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/ui/draw.hpp"

namespace brawl::client::ui {

/// Draws a square picture that is too slow to paint in every frame. `paint` gives its rows for a side in pixels, and is
/// called once for each name and size.
void draw_cached_picture(Canvas& on, Rect box, const std::string& name,
                         const std::function<std::vector<Ink>(int)>& paint, Ink tint = ink::white);

/// For the bridge, before the window closes.
void clear_picture_cache();

}  // namespace brawl::client::ui
