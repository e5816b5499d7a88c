#include "client/ui/text/line_editor.hpp"

#include "tests/support/catch.hpp"

namespace brawl::client::ui {
namespace {

using Move = LineEditor::Move;

TEST_CASE("an emoji is erased whole, and a vowel sign alone") {
    LineEditor editor{"कि👩\u200D🚀🇨🇿", 20};
    editor.erase(Move::letter_back);
    CHECK(editor.text() == "कि👩\u200D🚀");
    editor.erase(Move::letter_back);
    CHECK(editor.text() == "कि");
    editor.erase(Move::letter_back);
    CHECK(editor.text() == "क");
}

TEST_CASE("a paste becomes one line, and is cut between letters where it is too long") {
    LineEditor editor{"", 7};
    editor.paste("\na\r\nb👍🏽👍🏽👍🏽");
    CHECK(editor.text() == "a b👍🏽👍🏽");
    editor = LineEditor{"", 4};
    editor.paste("abc👍🏽");
    CHECK(editor.text() == "abc");
    CHECK(editor.take_overflow());
    editor.type("d");
    CHECK_FALSE(editor.take_overflow());
    editor.type("e");
    CHECK(editor.take_overflow());
}

TEST_CASE("typing replaces the selection, and undo takes back a word at a time") {
    LineEditor editor{"", 40};
    for (const char* letter : {"ש", "ם", " ", "b", "c"}) editor.type(letter);
    editor.move(Move::word_back, true);
    CHECK(editor.selected_text() == "bc");
    editor.type("x");
    CHECK(editor.text() == "שם x");
    editor.undo();
    editor.undo();
    CHECK(editor.text() == "שם ");
    editor.redo();
    CHECK(editor.text() == "שם bc");
}

}  // namespace
}  // namespace brawl::client::ui
