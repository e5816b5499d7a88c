#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "client/ui/theme.hpp"

struct hb_font_t;

// The font files. Each is mapped when it is first needed, so only the pages that are read take memory.
namespace brawl::client::ui {

enum class Weight : std::uint8_t { regular, semi_bold, bold };
enum class FaceId : std::uint8_t {};

/// The face that draws one letter with its marks, or one emoji. Throws if the interface's own font is missing.
FaceId face_for(std::u32string_view letter, Weight weight);
/// For shaping. It measures in `units_to_the_em`.
hb_font_t* shaping_font(FaceId face);
inline constexpr int units_to_the_em = 1 << 14;

struct GlyphImage {
    /// From the pen on the baseline to the first pixel.
    int left = 0;
    int top = 0;
    int width = 0;
    /// White unless `coloured`.
    std::vector<Ink> pixels;
    bool coloured = false;
};

/// `em` and `shift`, which moves it to the right, are in pixels.
GlyphImage rasterise(FaceId face, std::uint32_t glyph, float em, float shift);

}  // namespace brawl::client::ui
