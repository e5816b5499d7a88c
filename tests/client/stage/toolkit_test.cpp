#include <set>

#include "client/ui/columns.hpp"
#include "client/ui/controls.hpp"
#include "client/ui/fonts.hpp"
#include "client/ui/frame.hpp"
#include "tests/client/stage/offscreen.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client::ui {
namespace {

TEST_CASE("the keyboard reaches and works each control, and skips a disabled one") {
    int presses = 0;
    int volume = 50;
    bool muted = false;
    Offscreen screen{[&] {
        default_focus();
        presses += button("100% ## go") ? 1 : 0;
        presses += button("Off", {.enabled = false}) ? 100 : 0;
        slider("volume", volume, {.step = 5});
        checkbox("Mute", muted);
    }};
    for (const FocusKey key : {FocusKey::enter, FocusKey::next, FocusKey::right, FocusKey::down, FocusKey::space,
                               FocusKey::next, FocusKey::space}) {
        screen.press(key);
    }
    CHECK(presses == 2);
    CHECK(volume == 55);
    CHECK(muted);
}

TEST_CASE("a dialog keeps the keyboard until Esc, and then gives the focus back") {
    int opened = 0;
    bool open = false;
    Offscreen screen{[&] {
        default_focus();
        if (button("Open")) open = ++opened > 0;
        if (open) open = !Modal{"dialog", "Title", {300, 0}}.dismissed();
    }};
    screen.press(FocusKey::enter);
    CHECK(keyboard_taken());
    screen.press(FocusKey::enter);
    CHECK(opened == 1);
    screen.press(FocusKey::escape);
    CHECK_FALSE(keyboard_taken());
    screen.press(FocusKey::enter);
    CHECK(opened == 2);
}

TEST_CASE("a field takes typing in any script, up to its length in characters") {
    std::string name;
    Offscreen screen{[&] {
        default_focus();
        text_field("name", name, {.max_characters = 4});
    }};
    feed_typing({.text = "Aя星🚀€é"});
    screen.press(FocusKey::none);
    CHECK(name == "Aя星🚀");
}

TEST_CASE("a half-typed line keeps the keyboard from a dialog, and goes on in the next screen's field") {
    std::string line;
    std::string other;
    int step = 0;
    Offscreen screen{[&] {
        if (step == 0) default_focus();
        if (step < 2) text_field("lobby", line);
        if (step == 3) text_field("game", line);
        if (step != 1) return;
        const Modal dialog{"dialog", "Title", {300, 0}};
        default_focus();
        text_field("other", other);
    }};
    for (const char* word : {"good ", "luck ", "to ", "all"}) {
        feed_typing({.text = word});
        screen.press(FocusKey::none);
        CHECK(keyboard_taken());
        ++step;
    }
    CHECK(line == "good luck to all");
    CHECK(other.empty());
}

TEST_CASE("Up, Down and Tab never hand a line of chat's next keys to something else") {
    const bool navigates = GENERATE(false, true);
    std::string line;
    int presses = 0;
    int sent = 0;
    bool opens = true;
    Offscreen screen{[&] {
                         presses += button("Above") ? 1 : 0;
                         if (std::exchange(opens, false)) take_focus();
                         sent += text_field("say", line, {.takes_more_lines = true}).entered ? 1 : 0;
                         presses += button("Below") ? 1 : 0;
                     },
                     navigates};
    for (const FocusKey key : {FocusKey::up, FocusKey::down, FocusKey::next, FocusKey::previous}) {
        screen.press(key);
        REQUIRE(typing());
        feed_typing({.text = "a"});
        screen.press(FocusKey::none);
    }
    feed_typing({.kind = Keystroke::Kind::enter});
    screen.press(FocusKey::none);
    CHECK((line == "aaaa" && sent == 1 && presses == 0));
    screen.press(FocusKey::escape);
    CHECK_FALSE(typing());
}

TEST_CASE("where keys are commands, Tab goes round the text fields and the arrows stay") {
    std::array<std::string, 2> texts;
    bool opens = true;
    Offscreen screen{[&] {
                         if (std::exchange(opens, false)) take_focus();
                         text_field("first", texts[0]);
                         button("Between");
                         text_field("second", texts[1]);
                     },
                     false};
    for (const FocusKey key : {FocusKey::down, FocusKey::next, FocusKey::up}) {
        screen.press(key);
        feed_typing({.text = "a"});
        screen.press(FocusKey::none);
    }
    CHECK(texts == std::array<std::string, 2>{"a", "aa"});
    screen.press(FocusKey::next);
    CHECK(is_being_typed(texts[0]));
}

TEST_CASE("in a form the arrows pass through a field, until the player types in it") {
    std::string name;
    Offscreen screen{[&] {
        default_focus();
        text_field("name", name);
        button("Below");
    }};
    screen.press(FocusKey::down);
    CHECK_FALSE(typing());
    screen.press(FocusKey::up);
    feed_typing({.text = "a"});
    screen.press(FocusKey::down);
    CHECK(typing());
    screen.press(FocusKey::next);
    CHECK_FALSE(typing());
}

TEST_CASE("a region of plain text that scrolls takes the focus and the arrows") {
    float scrolled = 0;
    Offscreen screen{[&] {
        default_focus();
        button("Done");
        const Region region{"words", {0, 100}};
        for (int line = 0; line < 30; ++line) text("words");
        scrolled = ImGui::GetScrollY();
    }};
    for (const FocusKey key : {FocusKey::none, FocusKey::none, FocusKey::next, FocusKey::down, FocusKey::none}) {
        screen.press(key);
    }
    CHECK(scrolled > 0);
}

TEST_CASE("no figure in a table runs into the next column") {
    const Offscreen screen{[] {}};
    using Cells = std::array<std::string, 3>;
    const std::vector<Cells> rows{{"1,340", "2", "10,234 of 12,001"}, {"3", "98,765,432", "0 of 1"}};
    const auto ends = column_ends(Cells{"STARS", "SHIPS", "WON"}, rows);
    for (const Cells& row : rows) {
        for (std::size_t cell = 0; cell < row.size(); ++cell) {
            CHECK(ends[cell] + text_size(row[cell]).x < (cell == 0 ? ends.back() : ends[cell - 1]));
        }
    }
}

TEST_CASE("text that is too wide is cut between letters") {
    const Offscreen screen{[] {}};
    const std::string family = "👩\u200D🚀";
    CHECK(fitted(family + family + family + family, Font::body, 60) == family + family + "…");
    for (const char* words : {"مرحبا بكم في اللعبة", "नमस्ते दुनिया के लोगो", "A long name for a star"}) {
        const std::string cut = fitted(words, Font::body, 70);
        CHECK(text_size(cut).x <= 70.5F);
        CHECK(text_size(cut).x > 45);
        CHECK(std::string_view{words}.starts_with(cut.substr(0, cut.rfind("…"))));
    }
}

TEST_CASE("each seat has a colour of its own") {
    std::set<Ink> inks{seat_ink(std::nullopt)};
    for (int seat = 0; seat < max_seats; ++seat) inks.insert(seat_ink(static_cast<SeatId>(seat)));
    CHECK(inks.size() == max_seats + 1);
}

}  // namespace
}  // namespace brawl::client::ui
