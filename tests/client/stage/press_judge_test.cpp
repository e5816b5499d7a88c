#include <map>

#include "tests/client/stage/offscreen.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client::ui {
namespace {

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

}  // namespace
}  // namespace brawl::client::ui
