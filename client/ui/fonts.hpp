#pragma once

#include <string_view>

#include "client/ui/draw.hpp"
#include "client/ui/text/glyph_sheets.hpp"

// The theme's fonts at the present scale. Text is shaped once and remembered for as long as it is drawn.
namespace brawl::client::ui {

float line_height(Font font);

/// Good until the end of the frame. `wrap` is in points, and the result in pixels.
const ShapedText& shaped(std::string_view text, Font font, float wrap = 0,
                         Direction direction = Direction::of_the_game);
Vec size_of(const ShapedText& text, Font font);
void draw_shaped(Canvas& on, Vec corner, const ShapedText& text, Ink colour);

/// For the bridge, before each frame: takes up the scale, and forgets what has not been drawn for long.
void refresh_fonts(float scale);
/// For the bridge, which paints them and drops them before the window goes.
std::optional<GlyphSheets>& glyph_sheets();

}  // namespace brawl::client::ui
