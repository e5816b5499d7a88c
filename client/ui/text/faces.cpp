#include "client/ui/text/faces.hpp"

#include <fmt/format.h>
#include <ft2build.h>
#include <hb.h>
#include <utf8proc.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <stdexcept>

#include "shared/game/unicode.hpp"
#include "shared/os/folders.hpp"

namespace brawl::client::ui {
namespace {

/// From client/ui/CMakeLists.txt: Inter in each `Weight`, the emoji, and then the other scripts in the order to try.
constexpr auto face_files = std::to_array<std::string_view>({BRAWL_FACE_FILES});
constexpr std::size_t emoji_face = 3;

struct Face {
    std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> font{nullptr, hb_font_destroy};
    /// It reads the bytes that `font` holds.
    std::unique_ptr<FT_FaceRec, decltype(&FT_Done_Face)> outlines{nullptr, FT_Done_Face};
};

Face& open_face(std::size_t number) {
    static const auto freetype = [] {
        FT_Library library = nullptr;
        FT_Init_FreeType(&library);
        return std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)>{library, FT_Done_FreeType};
    }();
    static std::array<Face, face_files.size()> faces;
    Face& face = faces[number];
    if (face.font) return face;

    // A file that is missing gives an empty font, which costs only its own characters.
    const std::string path = (os::resource_folder() / "fonts" / face_files[number]).string();
    const std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)> file{hb_blob_create_from_file(path.c_str()),
                                                                      hb_blob_destroy};
    unsigned size = 0;
    const auto* bytes = reinterpret_cast<const FT_Byte*>(hb_blob_get_data(file.get(), &size));
    if (FT_Face outlines = nullptr; FT_New_Memory_Face(freetype.get(), bytes, size, 0, &outlines) == 0) {
        face.outlines.reset(outlines);
    } else if (number < emoji_face) {
        throw std::runtime_error(fmt::format("cannot read the font {}; install the game again", path));
    }
    hb_face_t* tables = hb_face_create(file.get(), 0);
    face.font.reset(hb_font_create(tables));
    hb_face_destroy(tables);
    hb_font_set_scale(face.font.get(), units_to_the_em, units_to_the_em);
    return face;
}

bool face_has(std::size_t face, char32_t character) {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(open_face(face).font.get(), character, &glyph) != 0;
}

/// Unicode gives the emoji that are in colour by default a width of two, and has characters that ask for either look.
bool wants_colour(std::u32string_view letter) {
    constexpr char32_t as_text = 0xFE0E, as_emoji = 0xFE0F, keycap = 0x20E3, first_pictograph = 0x1F000;
    if (letter.contains(as_text)) return false;
    return letter.contains(as_emoji) || letter.contains(keycap) || letter.back() >= first_pictograph ||
           utf8proc_charwidth(letter.front()) == 2;
}

std::optional<std::size_t> first_face_with(std::u32string_view characters, Weight weight) {
    const auto covers = [&](std::size_t face) {
        return std::ranges::all_of(characters, [&](char32_t one) { return face_has(face, one) || is_blank(one); });
    };
    if (covers(index(weight))) return index(weight);
    for (std::size_t face = emoji_face + 1; face < face_files.size(); ++face) {
        // A script's bold face comes before its regular one.
        if (weight == Weight::regular && face_files[face].contains("-Bold")) continue;
        if (covers(face)) return face;
    }
    return covers(emoji_face) ? std::optional{emoji_face} : std::nullopt;
}

GlyphImage white_image(const FT_GlyphSlotRec& slot) {
    GlyphImage image{slot.bitmap_left, -slot.bitmap_top, static_cast<int>(slot.bitmap.width)};
    for (int y = 0; y < static_cast<int>(slot.bitmap.rows); ++y) {
        for (int x = 0; x < image.width; ++x) {
            // Light letters on a dark ground look thinner than they are.
            const int opacity = slot.bitmap.buffer[y * slot.bitmap.pitch + x] * 115 / 100;
            image.pixels.push_back(rgb(0xffffff, std::min(opacity, 255)));
        }
    }
    return image;
}

/// The mean of a square of FreeType's pixels, which are blue, green, red and opacity, multiplied by that opacity.
Ink mean_colour(const FT_Bitmap& bitmap, Vec corner, float side) {
    const auto overlap = [&](int pixel, float from) {
        return std::min<float>(pixel + 1, from + side) - std::max<float>(pixel, from);
    };
    std::array<float, 4> sum{};
    for (int y = static_cast<int>(corner.y); y < std::min<float>(bitmap.rows, corner.y + side); ++y) {
        for (int x = static_cast<int>(corner.x); x < std::min<float>(bitmap.width, corner.x + side); ++x) {
            const float share = overlap(x, corner.x) * overlap(y, corner.y) / (side * side);
            for (int part = 0; part < 4; ++part) sum[part] += share * bitmap.buffer[y * bitmap.pitch + 4 * x + part];
        }
    }
    if (sum[3] == 0) return 0;
    return ImGui::ColorConvertFloat4ToU32({sum[2] / sum[3], sum[1] / sum[3], sum[0] / sum[3], sum[3] / 255});
}

/// Emoji come as pictures of one size.
GlyphImage shrunk_image(const FT_GlyphSlotRec& slot, float factor) {
    const auto scaled = [&](float pixels) { return static_cast<int>(std::lround(pixels * factor)); };
    GlyphImage image{scaled(slot.bitmap_left), -scaled(slot.bitmap_top), scaled(slot.bitmap.width), {}, true};
    for (int y = 0; y < scaled(slot.bitmap.rows); ++y) {
        for (int x = 0; x < image.width; ++x) {
            image.pixels.push_back(mean_colour(slot.bitmap, Vec(x, y) * (1 / factor), 1 / factor));
        }
    }
    return image;
}

}  // namespace

FaceId face_for(std::u32string_view letter, Weight weight) {
    if (wants_colour(letter) && face_has(emoji_face, letter.front())) return FaceId{emoji_face};
    const auto face = first_face_with(letter, weight);
    return static_cast<FaceId>(face ? *face : first_face_with(letter.substr(0, 1), weight).value_or(index(weight)));
}

hb_font_t* shaping_font(FaceId face) {
    return open_face(index(face)).font.get();
}

GlyphImage rasterise(FaceId face, std::uint32_t glyph, float em, float shift) {
    FT_Face outlines = open_face(index(face)).outlines.get();
    if (outlines == nullptr) return {};
    if (index(face) == emoji_face) {
        if (FT_Select_Size(outlines, 0) != 0 || FT_Load_Glyph(outlines, glyph, FT_LOAD_COLOR) != 0) return {};
        if (outlines->glyph->bitmap.pixel_mode != FT_PIXEL_MODE_BGRA) return {};
        return shrunk_image(*outlines->glyph, em / static_cast<float>(outlines->size->metrics.y_ppem));
    }
    // FreeType counts in 64ths of a pixel. Light hinting sharpens level strokes and leaves the widths alone.
    FT_Vector moved{std::lround(shift * 64), 0};
    FT_Set_Char_Size(outlines, 0, std::lround(em * 64), 0, 0);
    FT_Set_Transform(outlines, nullptr, &moved);
    if (FT_Load_Glyph(outlines, glyph, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0) return {};
    return white_image(*outlines->glyph);
}

}  // namespace brawl::client::ui
