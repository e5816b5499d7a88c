#include <fstream>

#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// The fleet that is under way wins it in turn 2, unless the player has lost by then.
constexpr std::string_view ferry = R"(name = "Ferry"
story = "The ferry is on its way."
hints = ["Wait."]
epilogue = "It has landed."
par = { gold = 1, silver = 2, bronze = 3 }
goal = { take = "Den" }
width = 20
height = 20
stars = [
    { name = "Home", x = 5, y = 10, colour = "yellow", home = 1 },
    { name = "Den", x = 13, y = 10, colour = "purple", home = 2, ships = {} },
]
fleets = [{ from = "Home", to = "Den", ships = { wasp = 9 }, arrive = 2 }]
[[rivals]]
name = "Wolf"
)";

TEST_CASE("a player's own challenge is mended, played across a restart, and keeps its medal", "[challenge]") {
    const Desktop desktop;
    const std::filesystem::path folder = desktop.profile("ada").challenges();
    std::filesystem::create_directories(folder);
    std::ofstream(folder / "ferry.toml") << "colour = 1\n" << ferry;
    {
        GameWindow window{desktop, "ada", {(folder / "ferry.toml").string()}};
        window.wait_for_words("ferry.toml:1: colour: unknown key");
        std::ofstream(folder / "ferry.toml") << ferry;
        window.click("Play");
        window.wait_for_words("The ferry is on its way.");
        window.click("Begin");
        window.wait_for_words("The last turn for gold");
        window.end_turn();
        window.wait_for_words("The last turn for silver");
        window.click("Hints");
        window.wait_for_words("Wait.");
        CHECK(window.close() == 0);
    }
    GameWindow window{desktop, "ada"};
    window.click("Challenges");
    window.wait_for_words("Hold 9 stars");
    desktop.press({"Down", "Down", "Down", "Down"});
    window.click("Go on from turn 2");
    window.wait_for_title("Turn 2: your move");
    window.end_turn();
    window.wait_for_words("Silver in turn 2");
    CHECK(window.shows("It has landed."));
    window.click("Try again");
    window.wait_for_title("Turn 1: your move");
    desktop.press({"Escape"});
    window.click("Leave");
    window.wait_for_words("Silver, in turn 2");
}

}  // namespace
}  // namespace brawl::test
