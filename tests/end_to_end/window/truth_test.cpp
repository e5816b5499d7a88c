#include "shared/game/text.hpp"
#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"

// The figures are tested in tests/client/control. These check that the real window shows them.
namespace brawl::test {
namespace {

/// The Den is four turns from Home, and its help sets out only once the attack has left.
constexpr std::string_view ambush = R"(name = "Ambush"
rules = "frontier"
par = { gold = 5, silver = 6, bronze = 7 }
goal = { take = "Lodge" }
width = 30
height = 20
stars = [
    { name = "Home", x = 8, y = 10, colour = "yellow", home = 1, ships = { wasp = 12 } },
    { name = "Yard", x = 2, y = 10, colour = "yellow", owner = 1, ships = {} },
    { name = "Den", x = 15.5, y = 10, colour = "purple", owner = 2, ships = { bee = 2 } },
    { name = "Lodge", x = 14, y = 15, colour = "yellow", home = 2, ships = { bee = 20 } },
]
[[rivals]]
name = "Wolf"
orders = [{ turn = 1, from = "Lodge", to = "Den" }]
)";

struct InAnAmbush {
    InAnAmbush() {
        window.click("Play");
        window.click("Begin");
        desktop.press({"Home"});
    }

    std::string prepare_profile() const {
        const client::Profile profile = desktop.profile("ada");
        client::save_file(profile.settings_file(), to_toml(client::Settings{.reduced_motion = true})).value();
        const std::filesystem::path file = profile.challenges() / "ambush.toml";
        client::save_file(file, std::string{ambush}).value();
        return file.string();
    }

    Desktop desktop;
    GameWindow window{desktop, "ada", {prepare_profile()}};
};

TEST_CASE_METHOD(InAnAmbush,
                 "the aim tells of worth and help, and the battle, which waits for a click, of what changed") {
    desktop.press({"s"});
    window.wait_for_words("Attack Den");
    CHECK(window.shows("If help arrives"));
    CHECK(window.shows("Purple shipyard"));
    desktop.press({"space"});
    for (const char* next : {"Turn 2", "Turn 3", "Turn 4"}) {
        window.end_turn();
        window.wait_for_title(next);
    }

    window.settle();
    desktop.point_at(window.find("Rally the empire here").place);
    desktop.run_here({"xdotool", "sleep", "1.1", "mousedown", "1", "key", "Return"});
    window.wait_for_title("Turn 5");
    CHECK_FALSE(window.shows("Watch again"));
    desktop.run_here({"xdotool", "mouseup", "1"});
    window.wait_for_words("At launch you had");
    CHECK(window.shows("more defenders"));
    desktop.press({"Escape"});
    window.wait_for_words("1 order saved");
}

TEST_CASE_METHOD(InAnAmbush, "gold shares that differ show as a range, and outlast a change of the ships to build") {
    const auto drag_to_end = [&](const std::string& slider) {
        window.settle();
        const Pixel middle = window.find(slider).place;
        desktop.drag(middle, {middle.x + 200, middle.y});
    };
    drag_to_end("gold share");
    desktop.press({"ctrl+a"});
    window.wait_for_words("Gold 0–100%");
    drag_to_end("defence share");
    window.wait_for_words("Attack 0% Defence 0–100%");
    CHECK(window.shows("Gold 0–100%"));
}

}  // namespace
}  // namespace brawl::test
