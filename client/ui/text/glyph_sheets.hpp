#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "client/ui/picture.hpp"
#include "client/ui/text/shaping.hpp"

namespace brawl::client::ui {

/// The glyphs that have been drawn so far, packed in rows on square sheets. The first sheet also has the white pixel
/// from which ImGui paints plain shapes, so that shapes and text go to the screen together.
class GlyphSheets {
public:
    struct Cutting {
        /// In pixels from the pen. Empty for a space.
        Rect box;
        /// In shares of the sheet.
        Rect part;
        std::size_t sheet = 0;
        bool coloured = false;
    };

    explicit GlyphSheets(int side);

    /// Rasterises it the first time.
    const Cutting& find(Glyph glyph);
    Vec white_pixel() const { return Vec{1, 1} * (1.0F / static_cast<float>(side_)); }
    std::size_t count() const { return sheets_.size(); }

    /// These two need the window.
    Picture& picture(std::size_t sheet);
    void paint_new_glyphs();

private:
    struct Unpainted {
        GlyphImage image;
        std::size_t sheet;
        int x;
        int y;
    };
    struct Row {
        int height;
        int y;
        int used;
    };

    Cutting add(GlyphImage image);

    int side_;
    std::vector<std::optional<Picture>> sheets_{1};
    /// On the last sheet.
    std::vector<Row> rows_;
    std::unordered_map<std::uint64_t, Cutting> cuttings_;
    std::vector<Unpainted> unpainted_;
};

}  // namespace brawl::client::ui
