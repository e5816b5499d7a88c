#include "client/ui/draw.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "client/ui/fonts.hpp"
#include "client/ui/frame.hpp"
#include "shared/game/unicode.hpp"

namespace brawl::client::ui {
namespace {

/// Smoothed edges stay one pixel wide at any scale.
Canvas& sharpened(Canvas* list) {
    list->_FringeScale = 1 / scale();
    return *list;
}

}  // namespace

Canvas& canvas() {
    return sharpened(ImGui::GetWindowDrawList());
}

Canvas& background() {
    return sharpened(ImGui::GetBackgroundDrawList());
}

Canvas& foreground() {
    return sharpened(ImGui::GetForegroundDrawList());
}

Vec text_size(std::string_view text, Font font, float wrap) {
    return size_of(shaped(text, font, wrap), font);
}

std::string fitted(std::string_view text, Font font, float width) {
    const ShapedText& whole = shaped(text, font);
    if (text.empty() || size_of(whole, font).x <= width + 0.5F) return std::string{text};
    const std::u32string characters = to_characters(text);
    const auto bounds = letter_bounds(characters);
    const std::size_t letters = std::min(whole.letters.size(), bounds.size() - 1);
    std::size_t kept = 0;
    for (float room = (width - text_size("…", font).x) * scale(); kept < letters; ++kept) {
        room -= whole.letters[kept].width();
        if (room < 0) break;
    }
    // A joined letter may be wider once it is the last.
    const auto cut = [&] { return to_utf8(characters.substr(0, bounds[kept])) + "…"; };
    while (kept > 0 && text_size(cut(), font).x > width + 0.5F) --kept;
    return cut();
}

Rect draw_text(Canvas& on, Vec at, std::string_view text, Font font, Ink colour, Vec pivot, float wrap) {
    const ShapedText& glyphs = shaped(text, font, wrap);
    const Vec size = size_of(glyphs, font);
    const Vec corner{std::round(at.x - size.x * pivot.x), std::round(at.y - size.y * pivot.y)};
    draw_shaped(on, corner, glyphs, colour);
    return {corner, corner + size};
}

void draw_box(Canvas& on, Rect box, Ink fill, Ink edge, float rounding) {
    on.AddRectFilled(box.min, box.max, fill, rounding);
    on.AddRect(box.min, box.max, edge, rounding);
}

void draw_bar(Canvas& on, Rect box, float share, Ink colour) {
    const Vec size = box.size();
    on.AddRectFilled(box.min, box.max, ink::track, size.y / 2);
    if (share <= 0) return;
    const float width = std::max(size.y, size.x * std::min(share, 1.0F));
    on.AddRectFilled(box.min, {box.min.x + width, box.max.y}, colour, size.y / 2);
}

void draw_glow(Canvas& on, Vec centre, float radius, Ink colour) {
    constexpr int spokes = 20;
    const Vec solid = ImGui::GetFontTexUvWhitePixel();
    on.PrimReserve(spokes * 9, spokes * 2 + 1);
    const unsigned hub = on._VtxCurrentIdx;
    on.PrimWriteVtx(centre, solid, colour);
    for (unsigned spoke = 0; spoke < spokes; ++spoke) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(spoke) / spokes;
        const Vec reach = Vec{std::cos(angle), std::sin(angle)} * radius;
        on.PrimWriteVtx(centre + reach * 0.45F, solid, faded(colour, 0.3F));
        on.PrimWriteVtx(centre + reach, solid, faded(colour, 0));
        const unsigned inner = hub + 1 + spoke * 2;
        const unsigned next = hub + 1 + (spoke + 1) % spokes * 2;
        for (const unsigned corner : {hub, inner, next, inner, inner + 1, next + 1, inner, next + 1, next}) {
            on.PrimWriteIdx(static_cast<ImDrawIdx>(corner));
        }
    }
}

}  // namespace brawl::client::ui
