#include "client/ui/text/shaping.hpp"

#include <set>

#include "client/ui/text/glyph_sheets.hpp"
#include "shared/game/unicode.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client::ui {
namespace {

ShapedText as_written(std::string_view text, float wrap = 0) {
    return shape(text, {.line_height = 18, .wrap = wrap, .direction = Direction::of_the_writer});
}

TEST_CASE("every script has glyphs of its own, in each weight") {
    for (const Weight weight : {Weight::regular, Weight::semi_bold, Weight::bold}) {
        for (const char* word : {"Žluťoučký", "Ωμέγα", "Борис", "Việt", "שָׁלוֹם", "مرحبا", "پژوهش", "สวัสดี", "नमस्ते",
                                 "გამარჯობა", "Բարև", "বাংলা", "தமிழ்", "ሰላም", "星あ", "한글", "🚀👍", "·×–’•…←→−★"}) {
            INFO(word);
            const ShapedText text = shape(word, {.weight = weight, .line_height = 18});
            REQUIRE_FALSE(text.glyphs.empty());
            for (const PlacedGlyph& placed : text.glyphs) {
                CHECK(placed.glyph.number != 0);
                CHECK_FALSE(placed.glyph.image().pixels.empty());
            }
        }
    }
}

TEST_CASE("Arabic letters join, and a Devanagari vowel sign goes before its letter") {
    std::set<std::uint32_t> forms{as_written("ع").glyphs[0].glyph.number};
    for (const PlacedGlyph& placed : as_written("ععع").glyphs) forms.insert(placed.glyph.number);
    CHECK(forms.size() == 4);
    CHECK(as_written("कि").glyphs.at(1).glyph.number == as_written("क").glyphs[0].glyph.number);
}

TEST_CASE("Hebrew runs from the right, with numbers and Latin words from the left") {
    const auto letters = as_written("אב ab 12").letters;
    CHECK(letters[0].left > letters[1].left);
    CHECK(letters[1].left > letters[4].left);
    CHECK(letters[3].left < letters[4].left);
    CHECK(letters[6].left < letters[7].left);
}

TEST_CASE("the game's own sentences keep their order around names that run from the right") {
    for (const char* line : {"אב took גד", "אב → גד", "אב · גד", "אב: גד"}) {
        const auto letters = shape(line, {.line_height = 18}).letters;
        CHECK(letters.front().left < letters.back().left);
        CHECK(letters[0].left > letters[1].left);
    }
    CHECK_FALSE(as_written("אב’s game").right_to_left);
}

TEST_CASE("a joined emoji is one picture in colour") {
    for (const char* emoji : {"🚀", "👍🏽", "👩\u200D🚀", "🇨🇿", "❤\uFE0F", "1\uFE0F\u20E3"}) {
        INFO(emoji);
        const ShapedText text = as_written(emoji);
        CHECK(text.letters.size() == 1);
        CHECK(text.width < 24);
        const GlyphImage image = text.glyphs.at(0).glyph.image();
        CHECK(image.coloured);
        CHECK(std::set<Ink>(image.pixels.begin(), image.pixels.end()).size() > 20);
    }
}

TEST_CASE("any script wraps within its width and loses no letter") {
    for (const char* words : {"one two three four five six", "אחת שתיים שלוש ארבע חמש שש", "สวัสดีครับทุกคนมาเล่นกันเถอะ",
                              "星々の間で戦いが始まる。", "WWWWWWWWWWWWWWWWWWWW"}) {
        const ShapedText text = as_written(words, 60);
        CHECK(text.lines > 1);
        CHECK(text.width <= 60.5F);
        CHECK(text.letters.size() == letter_bounds(to_characters(words)).size() - 1);
    }
}

TEST_CASE("bytes that are not text, and towers of marks, stay on their line") {
    std::string tower = "a";
    for (int mark = 0; mark < 200; ++mark) tower += "\u0301";
    for (const std::string& words : {tower, std::string{"\xFF\xC0 \xE2\x82"}, std::string{"a\u202Eb\tc"}}) {
        const ShapedText text = as_written(words);
        CHECK(text.lines == 1);
        for (const PlacedGlyph& placed : text.glyphs) CHECK(std::abs(placed.y - 15) <= 10);
    }
}

TEST_CASE("glyphs that do not fit one sheet go on the next, and none covers another") {
    GlyphSheets sheets{64};
    std::vector<GlyphSheets::Cutting> earlier;
    for (const PlacedGlyph& placed : as_written("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz🚀星").glyphs) {
        const GlyphSheets::Cutting cutting = sheets.find(placed.glyph);
        for (const auto& other : earlier)
            CHECK_FALSE((other.sheet == cutting.sheet && other.part.contains(cutting.part.centre())));
        earlier.push_back(cutting);
    }
    CHECK(sheets.count() > 1);
}

}  // namespace
}  // namespace brawl::client::ui
