#pragma once

#include <string_view>

#include "client/ui/theme.hpp"

namespace brawl::client::ui {

ImFont* font_of(Font font);
float line_height(Font font);

/// Notes the characters that the atlas lacks; they appear in the next frame. All of `ui` calls this by itself.
void need_glyphs(std::string_view text);

/// Fills ImGui's atlas anew if characters are missing or the scale has changed, and says whether it did.
/// Throws if the font files are not installed.
bool refresh_fonts(float scale);

}  // namespace brawl::client::ui
