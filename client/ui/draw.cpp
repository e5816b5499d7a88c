#include "client/ui/draw.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numbers>

#include "client/ui/fonts.hpp"
#include "client/ui/frame.hpp"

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
    if (text.empty()) return {0, line_height(font)};
    need_glyphs(text);
    return font_of(font)->CalcTextSizeA(line_height(font), FLT_MAX, wrap, text.data(), text.data() + text.size());
}

std::string fitted(std::string_view text, Font font, float width) {
    if (text_size(text, font).x <= width + 0.5F) return std::string{text};
    if (text.empty()) return {};
    const char* rest = nullptr;
    const float room = std::max(1.0F, width - text_size("…", font).x);
    font_of(font)->CalcTextSizeA(line_height(font), room, 0, std::to_address(text.begin()), std::to_address(text.end()),
                                 &rest);
    return std::string{text.substr(0, rest - std::to_address(text.begin()))} + "…";
}

Rect draw_text(Canvas& on, Vec at, std::string_view text, Font font, Ink colour, Vec pivot, float wrap) {
    const Vec size = text_size(text, font, wrap);
    const Vec corner{std::round(at.x - size.x * pivot.x), std::round(at.y - size.y * pivot.y)};
    if (!text.empty()) {
        on.AddText(font_of(font), line_height(font), corner, colour, text.data(), text.data() + text.size(), wrap);
    }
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
