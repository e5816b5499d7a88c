#include "client/ui/fonts.hpp"

#include <utf8proc.h>

#include <array>
#include <cmath>
#include <set>
#include <stdexcept>
#include <vector>

#include "client/ui/frame.hpp"
#include "shared/game/text.hpp"

namespace brawl::client::ui {
namespace {

enum class Face : std::uint8_t { regular, semi_bold, bold, ideographs, hangul };

struct FontSpec {
    Face face;
    float height;
};
constexpr std::array<FontSpec, 8> font_specs{{{Face::semi_bold, 13},
                                              {Face::regular, 16},
                                              {Face::semi_bold, 16},
                                              {Face::regular, 18},
                                              {Face::semi_bold, 18},
                                              {Face::bold, 25},
                                              {Face::bold, 36},
                                              {Face::bold, 76}}};

/// Keeps the atlas within the smallest texture size in use, however many scripts a chat holds.
constexpr std::size_t max_extra_glyphs = 1500;
/// Inter has the alphabets and symbols below this.
constexpr ImWchar first_ideograph = 0x2E80;
constexpr ImWchar first_hangul = 0xAC00;
constexpr ImWchar last_hangul = 0xD7A3;

struct Atlas {
    std::array<ImFont*, font_specs.size()> fonts{};
    std::array<std::string, 5> files;
    std::set<ImWchar> extra{u'·', u'×', u'–', u'—', u'’', u'“', u'”', u'•', u'…', u'←', u'↑', u'→', u'↓', u'−', u'★'};
    std::vector<ImWchar> ranges;
    float scale = 0;
    bool stale = true;
};

Atlas& atlas() {
    static Atlas state;
    return state;
}

ImFont* add_face(Face face, float pixels, const ImWchar* ranges) {
    static constexpr std::array paths{BRAWL_FONT_REGULAR, BRAWL_FONT_SEMIBOLD, BRAWL_FONT_BOLD, BRAWL_FONT_IDEOGRAPHS,
                                      BRAWL_FONT_HANGUL};
    std::string& bytes = atlas().files[index(face)];
    if (bytes.empty()) {
        auto file = read_file(paths[index(face)], std::size_t{64} << 20);
        // A missing fallback costs only its characters, and must not end a game.
        if (!file && face >= Face::ideographs) return nullptr;
        if (!file) throw std::runtime_error(file.error() + " (install fonts-inter)");
        bytes = std::move(*file);
    }
    ImFontConfig config;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.15F;
    config.MergeMode = face >= Face::ideographs;
    // ImGui copies data that it does not own, once for each size. Lending it as owned avoids that.
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    ImFont* font = fonts.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), pixels, &config, ranges);
    fonts.ConfigData.back().FontDataOwnedByAtlas = false;
    return font;
}

}  // namespace

ImFont* font_of(Font font) {
    return atlas().fonts[index(font)];
}

float line_height(Font font) {
    return font_of(font)->FontSize / atlas().scale;
}

void need_glyphs(std::string_view text) {
    Atlas& state = atlas();
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data() + at);
        utf8proc_int32_t code = 0;
        if (*bytes < 0xC0 || utf8proc_iterate(bytes, static_cast<utf8proc_ssize_t>(text.size() - at), &code) < 0) {
            continue;
        }
        if (code > 0xFFFF || state.extra.contains(code)) continue;
        // Starting again keeps what is on screen, which asks for its characters in every frame.
        if (state.extra.size() >= max_extra_glyphs && !state.stale) state.extra.clear();
        if (state.extra.size() >= max_extra_glyphs) continue;
        state.extra.insert(code);
        state.stale = true;
        request_frame();
    }
}

bool refresh_fonts(float scale) {
    Atlas& state = atlas();
    ImGuiIO& io = ImGui::GetIO();
    if (!state.stale && state.scale == scale && io.Fonts->IsBuilt()) return false;
    state.stale = false;
    state.scale = scale;
    state.ranges = {' ', '~'};
    for (const ImWchar code : state.extra) state.ranges.insert(state.ranges.end(), {code, code});
    state.ranges.push_back(0);

    static constexpr std::array<ImWchar, 5> capitals{' ', '?', 'A', 'Z', 0};
    const auto needs = [&](ImWchar first, ImWchar last) {
        return state.extra.lower_bound(first) != state.extra.upper_bound(last);
    };
    io.Fonts->Clear();
    for (std::size_t font = 0; font < font_specs.size(); ++font) {
        const bool logo = font == index(Font::logo);
        const float pixels = std::round(font_specs[font].height * scale);
        state.fonts[font] = add_face(font_specs[font].face, pixels, logo ? capitals.data() : state.ranges.data());
        if (!logo && needs(first_ideograph, 0xFFFF)) add_face(Face::ideographs, pixels, state.ranges.data());
        if (!logo && needs(first_hangul, last_hangul)) add_face(Face::hangul, pixels, state.ranges.data());
    }
    io.Fonts->Build();
    io.FontGlobalScale = 1 / scale;
    io.FontDefault = font_of(Font::body);
    return true;
}

}  // namespace brawl::client::ui
