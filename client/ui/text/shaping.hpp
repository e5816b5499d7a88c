#pragma once

#include <string_view>
#include <vector>

#include "client/ui/text/faces.hpp"

// From characters to placed glyphs. FriBidi orders each line, which is cut into runs of one face and one direction,
// and HarfBuzz joins and places the glyphs of each run. All lengths here are pixels.
namespace brawl::client::ui {

/// Which way a paragraph runs when it holds scripts of both directions.
enum class Direction : std::uint8_t {
    /// Left to right, for the game's sentences, which may begin with any name.
    of_the_game,
    /// As its first letter does, for a line that a player wrote.
    of_the_writer,
};

struct TextStyle {
    Weight weight = Weight::regular;
    int line_height = 0;
    /// 0 keeps each paragraph on one line.
    float wrap = 0;
    Direction direction = Direction::of_the_game;

    bool operator==(const TextStyle&) const = default;
};

/// One picture of a glyph.
struct Glyph {
    std::uint32_t number = 0;
    std::uint16_t line_height = 0;
    FaceId face{};
    /// Quarters of a pixel to the right, which keep small type evenly spaced.
    std::uint8_t quarters = 0;

    GlyphImage image() const;
};

struct PlacedGlyph {
    Glyph glyph;
    /// The pen, on the baseline.
    int x = 0;
    int y = 0;
};

/// Where one letter lies on its line.
struct LetterBox {
    float left = 0;
    float right = 0;
    bool right_to_left = false;

    float width() const { return right - left; }
};

struct ShapedText {
    std::vector<PlacedGlyph> glyphs;
    /// In the order of the text, one for each of its `letter_bounds`.
    std::vector<LetterBox> letters;
    float width = 0;
    int lines = 0;
    /// Of its last paragraph.
    bool right_to_left = false;
};

ShapedText shape(std::string_view text, const TextStyle& style);

}  // namespace brawl::client::ui
