#include <functional>
#include <map>
#include <set>

#include "client/ui/columns.hpp"
#include "client/ui/controls.hpp"
#include "client/ui/fonts.hpp"
#include "client/ui/frame.hpp"
#include "client/ui/imgui_versions.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client::ui {
namespace {

/// Runs the toolkit with no window.
class Offscreen {
public:
    explicit Offscreen(std::function<void()> contents, bool navigates = true)
        : contents_{std::move(contents)}, navigates_{navigates} {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().DisplaySize = {1000, 600};
        set_up_imgui_keys();
        apply_theme();
        press(FocusKey::none);
    }
    ~Offscreen() {
        stop_typing();
        frame_clock() = {};
        press_judge() = {};
        ImGui::DestroyContext();
    }

    void press(FocusKey key) {
        do {
            refresh_fonts(1);
            ImGui::NewFrame();
            begin_focus(std::exchange(key, FocusKey::none), navigates_);
            {
                const Panel panel{"test", {.size = {400, 400}}};
                contents_();
            }
            end_focus();
            ImGui::EndFrame();
        } while (focus_settling());
    }

    void click(Vec place) {
        ImGui::GetIO().MousePos = place;
        for (const bool down : {false, true, false}) {
            ImGui::GetIO().MouseDown[0] = down;
            press(FocusKey::none);
        }
    }

private:
    std::function<void()> contents_;
    bool navigates_;
};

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

TEST_CASE("a press is spent by what acts once, and none counts on a screen that has just changed or is unavailable") {
    int presses = 0;
    bool steps = false;
    bool available = true;
    Offscreen screen{[&] {
        const Unavailable unavailable{!available};
        default_focus();
        const bool pressed = button("Go");
        presses += (steps ? stepping(pressed) : pressed) ? 1 : 0;
    }};
    screen.press(FocusKey::enter);
    CHECK(press_judge().spent);
    steps = true;
    screen.press(FocusKey::enter);
    CHECK_FALSE(press_judge().spent);
    ignore_presses_for(1);
    screen.press(FocusKey::enter);
    frame_clock().input_at = 1;
    available = false;
    screen.press(FocusKey::enter);
    CHECK(presses == 2);
    available = true;
    screen.press(FocusKey::none);
    screen.press(FocusKey::enter);
    CHECK(presses == 3);
}

TEST_CASE("a control that a new turn puts under the pointer takes no click for a moment, and one that stays does") {
    bool new_turn = false;
    std::vector<std::string> clicked;
    std::map<std::string, Vec> places;
    Offscreen screen{[&] {
        for (const std::string name : {"old", "new", "moved", "last"}) {
            if (name == "new" && !new_turn) continue;
            const Touch control = touch(name, {0, 40});
            places[name] = control.box.centre();
            if (control.pressed) clicked.push_back(name);
        }
    }};
    for (int frame = 0; frame < 2; ++frame) screen.press(FocusKey::none);
    ignore_clicks_on_new_controls_for(1);
    new_turn = true;
    screen.press(FocusKey::none);
    screen.click(places["new"]);
    screen.click(places["moved"]);
    screen.click(places["old"]);
    frame_clock().input_at = 1;
    screen.click(places["new"]);
    CHECK(clicked == std::vector<std::string>{"old", "new"});
}

TEST_CASE("quick clicks on a stepper never fall on a control that has moved into its place") {
    int first = 5;
    int second = 5;
    Vec minus;
    Offscreen screen{[&] {
        if (first == 5) reserve({0, 30});
        if (first == 5) minus = Vec{ImGui::GetCursorScreenPos()} + Vec{15, 15};
        stepper("first", first, {0, 9}, "", {200, 30});
        stepper("second", second, {0, 9}, "", {200, 30});
    }};
    screen.click(minus);
    screen.click(minus);
    CHECK((first == 4 && second == 5));
    frame_clock().input_at = 2;
    screen.click(minus);
    CHECK(second == 4);
}

TEST_CASE("the rest of a double click on the map works no kind of control in the panel that it opened") {
    int value = 0;
    std::string words;
    const std::vector<std::string> labels{"All", "Half"};
    const std::map<std::string, std::function<bool()>> kinds{
        {"button", [] { return button("Rally", {.size = {0, control_height}}); }},
        {"segments", [&] { return segments("amount", value, labels); }},
        {"slider", [&] { return slider("share", value, {0, 9}, 0, ink::primary, control_height); }},
        {"stepper", [&] { return stepper("ships", value, {0, 9}, "", {0, control_height}); }},
        {"field", [&] { return text_field("name", words).typing; }}};
    for (const auto& kind : kinds) {
        CAPTURE(kind.first);
        value = 0;
        bool selected = false;
        bool worked = false;
        Offscreen screen{[&] {
            if (!selected) return;
            const Panel panel{"star", {.at = {600, 100}, .size = {300, 200}, .padding = {}}};
            worked = kind.second() || worked;
        }};
        const Vec place{885, 115};
        screen.click(place);
        selected = true;
        for (int frame = 0; frame < 2; ++frame) screen.press(FocusKey::none);
        screen.click(place);
        CHECK_FALSE(worked);
        frame_clock().input_at = 1;
        screen.click(place);
        CHECK(worked);
    }
}

TEST_CASE("after a click, Enter finishes a dialog, and never presses that control again until the keys choose it") {
    const bool finishes = GENERATE(false, true);
    bool chosen = false;
    int finished = 0;
    Vec place;
    Offscreen screen{[&] {
        const Modal modal{"council", "Council", {300, 200}};
        place = Vec{ImGui::GetCursorScreenPos()} + Vec{10, 10};
        checkbox("Lasers", chosen);
        finished += (finishes ? modal.finished() : modal.dismissed()) ? 1 : 0;
    }};
    screen.press(FocusKey::none);
    screen.click(place);
    for (int press = 0; press < 3; ++press) screen.press(FocusKey::enter);
    CHECK(chosen);
    CHECK(finished == (finishes ? 3 : 0));
    for (const FocusKey key : {FocusKey::next, FocusKey::previous, FocusKey::enter}) screen.press(key);
    CHECK_FALSE(chosen);
}

TEST_CASE("Enter after a choice from a list finishes the dialog, and presses a clicked button that has come back") {
    const std::vector<std::string> choices{"Wait", "Stay"};
    bool open = true;
    int chosen = 0;
    int tries = 0;
    Vec list;
    Vec try_again;
    Offscreen screen{[&] {
        if (!open) return;
        const Modal modal{"lost", "Lost", {300, 200}};
        try_again = Vec{ImGui::GetCursorScreenPos()} + Vec{10, 10};
        default_focus();
        const bool tried = button("Try again");
        list = Vec{ImGui::GetCursorScreenPos()} + Vec{10, 10};
        dropdown("rally", chosen, choices);
        tries += tried ? 1 : 0;
        open = !tried && !modal.finished();
    }};
    screen.press(FocusKey::none);
    screen.click(try_again);
    open = true;
    screen.press(FocusKey::none);
    screen.press(FocusKey::enter);
    CHECK(tries == 2);

    open = true;
    screen.press(FocusKey::none);
    screen.click(list);
    screen.press(FocusKey::none);
    screen.click(list + Vec{20, control_height + 45});
    REQUIRE(chosen == 1);
    screen.press(FocusKey::enter);
    CHECK((!open && tries == 2));
}

TEST_CASE("a slow double click that closes a dialog presses nothing that lay under it") {
    bool open = true;
    int cards = 0;
    Vec done;
    Offscreen screen{[&] {
        {
            const Panel panel{"cards", {.size = {1000, 600}}};
            cards += button("Keep", {.size = {0, 560}}) ? 1 : 0;
        }
        if (!open) return;
        const Modal modal{"designer", "Designer", {300, 200}};
        done = Vec{ImGui::GetCursorScreenPos()} + Vec{10, 10};
        open = !button("Done") && !modal.dismissed();
    }};
    screen.press(FocusKey::none);
    const Vec place = GENERATE(false, true) ? done : Vec{100, 100};
    for (const double time : {0.0, 0.5, 1.2}) {
        CHECK(cards == 0);
        frame_clock().now = frame_clock().input_at = time;
        screen.click(place);
    }
    CHECK(cards == 1);
}

TEST_CASE("a control that someone else puts under the pointer, or uncovers, takes no click for a moment") {
    const bool was_covered = GENERATE(false, true);
    bool news = false;
    int presses = 0;
    Offscreen screen{[&] {
        if (news || was_covered) presses += button("Decline", {.size = {0, 100}}) ? 1 : 0;
        if (news || !was_covered) return;
        const Layer list;
        button("Admiral");
    }};
    for (int frame = 0; frame < 2; ++frame) screen.press(FocusKey::none);
    frame_clock().now = frame_clock().input_at = 5;
    news = true;
    screen.press(FocusKey::none);
    screen.click({100, 50});
    CHECK(presses == 0);
    frame_clock().now = frame_clock().input_at = 6;
    screen.click({100, 50});
    CHECK(presses == 1);
}

TEST_CASE("a run of Enter that began before a dialog presses nothing in it") {
    int presses = 0;
    Offscreen screen{[&] {
        default_focus();
        presses += button("Try again") ? 1 : 0;
    }};
    ignore_enter_until_a_pause();
    for (const double time : {0.6, 1.2, 1.8, 3.0}) {
        CHECK(presses == 0);
        frame_clock().now = frame_clock().input_at = time;
        screen.press(FocusKey::enter);
    }
    CHECK(presses == 1);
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
