#include "client/ui/fonts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <unordered_map>
#include <utility>

namespace brawl::client::ui {
namespace {

struct FontSpec {
    Weight weight;
    float height;
};
constexpr std::array<FontSpec, 8> font_specs{{{Weight::semi_bold, 13},
                                              {Weight::regular, 16},
                                              {Weight::semi_bold, 16},
                                              {Weight::regular, 18},
                                              {Weight::semi_bold, 18},
                                              {Weight::bold, 25},
                                              {Weight::bold, 36},
                                              {Weight::bold, 76}}};

/// With more, as after a long chat in many scripts, the sheets start again with what is on screen.
constexpr std::size_t most_glyph_sheets = 3;
/// Text that has not been drawn since this much other text was shaped is forgotten.
constexpr std::size_t glyphs_a_generation = 50'000;

struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};
using ShapedTexts = std::unordered_multimap<std::string, std::pair<TextStyle, ShapedText>, TextHash, std::equal_to<>>;

struct Fonts {
    float scale = 1;
    ShapedTexts young;
    ShapedTexts old;
    std::size_t young_glyphs = 0;
};

Fonts& fonts() {
    static Fonts state;
    return state;
}

int line_pixels(Font font) {
    return static_cast<int>(std::lround(font_specs[index(font)].height * fonts().scale));
}

ShapedTexts::iterator find_shaped(ShapedTexts& texts, std::string_view text, const TextStyle& style) {
    const auto [first, last] = texts.equal_range(text);
    const auto found = std::find_if(first, last, [&](const auto& entry) { return entry.second.first == style; });
    return found == last ? texts.end() : found;
}

/// ImGui draws no text here, but it wants a font, and scrolls by that font's height.
void give_imgui_a_font(ImFontAtlas& atlas) {
    static constexpr std::array<ImWchar, 3> few{' ', '?', 0};
    ImFontConfig config;
    config.SizePixels = font_specs[index(Font::body)].height;
    config.GlyphRanges = few.data();
    atlas.AddFontDefault(&config);
    atlas.Build();
}

}  // namespace

float line_height(Font font) {
    return static_cast<float>(line_pixels(font)) / fonts().scale;
}

const ShapedText& shaped(std::string_view text, Font font, float wrap, Direction direction) {
    Fonts& state = fonts();
    const TextStyle style{font_specs[index(font)].weight, line_pixels(font), wrap * state.scale, direction};
    auto found = find_shaped(state.young, text, style);
    if (found == state.young.end()) {
        const auto earlier = find_shaped(state.old, text, style);
        found = earlier == state.old.end() ? state.young.emplace(text, std::pair{style, shape(text, style)})
                                           : state.young.insert(state.old.extract(earlier));
        state.young_glyphs += found->second.second.glyphs.size() + 8;
    }
    return found->second.second;
}

Vec size_of(const ShapedText& text, Font font) {
    return {std::ceil(text.width - 0.01F) / fonts().scale, static_cast<float>(text.lines) * line_height(font)};
}

void draw_shaped(Canvas& on, Vec corner, const ShapedText& text, Ink colour) {
    if ((colour & IM_COL32_A_MASK) == 0) return;
    GlyphSheets& sheets = *glyph_sheets();
    const float factor = fonts().scale;
    const Vec origin{std::round(corner.x * factor), std::round(corner.y * factor)};
    const Rect clip{on.GetClipRectMin() * factor, on.GetClipRectMax() * factor};
    for (const auto& [glyph, x, y] : text.glyphs) {
        const Vec pen = origin + Vec(x, y);
        if (!clip.grown(2.0F * glyph.line_height).contains(pen)) continue;
        const auto& [box, part, sheet, coloured] = sheets.find(glyph);
        if (box.size().x == 0) continue;
        if (sheet > 0) on.PushTextureID(sheets.picture(sheet).id());
        on.PrimReserve(6, 4);
        on.PrimRectUV((pen + box.min) * (1 / factor), (pen + box.max) * (1 / factor), part.min, part.max,
                      coloured ? colour | ~IM_COL32_A_MASK : colour);
        if (sheet > 0) on.PopTextureID();
    }
}

void refresh_fonts(float scale) {
    Fonts& state = fonts();
    std::optional<GlyphSheets>& sheets = glyph_sheets();
    if (std::exchange(state.scale, scale) != scale || !sheets || sheets->count() > most_glyph_sheets) {
        sheets.emplace(scale > 1.5F ? 2048 : 1024);
    }
    if (state.young_glyphs > glyphs_a_generation) {
        state.old = std::exchange(state.young, {});
        state.young_glyphs = 0;
    }
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (!atlas.IsBuilt()) give_imgui_a_font(atlas);
    atlas.TexUvWhitePixel = sheets->white_pixel();
}

std::optional<GlyphSheets>& glyph_sheets() {
    static std::optional<GlyphSheets> sheets;
    return sheets;
}

}  // namespace brawl::client::ui
