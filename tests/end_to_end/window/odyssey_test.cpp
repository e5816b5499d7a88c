#include <fmt/format.h>

#include <fstream>

#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// The two cards come in the first turns, one after the other, whatever the lot.
constexpr std::string_view two_card_rules = R"(format = 2
name = "two-cards"
extends = "odyssey"
[discoveries]
deck = ["gun", "far-sight"]
points_a_turn = 60
most_points_a_turn = 60
[spells]
home_aether = 20
)";

TEST_CASE("a player chooses a people and a shape, keeps cards, designs a ship and casts a spell") {
    const Desktop desktop;
    const std::filesystem::path folder = desktop.profile("ada").rulesets();
    std::filesystem::create_directories(folder);
    std::ofstream(folder / "two-cards.toml") << two_card_rules;
    GameWindow window{desktop, "ada"};
    window.click("Custom game");
    window.choose("rules", "From a file…");
    window.click("entry");
    window.click("seers");
    window.wait_for_words("They remember next week");
    window.choose("shape", "Rift");
    window.click("Start the game");
    window.wait_for_title("Turn 1: your move");
    window.end_turn();

    window.click("Gun");
    window.wait_for_words("Gun kept");
    desktop.press({"j"});
    window.wait_for_words("Wasps: ");
    window.click("Titan · 6 slots");
    for (int slot = 0; slot < 2; ++slot) window.click("gun");
    const auto modules = [&] {
        window.settle();
        return std::ranges::count_if(
            window.controls(), [](const Control& control) { return control.name == "slot" && !control.words.empty(); });
    };
    const auto before = modules();
    desktop.point_at(window.find("gun").place);
    desktop.run_here({"xdotool", "sleep", "0.5", "click", "--repeat", "2", "--delay", "20", "1"});
    const auto fitted = modules();
    CHECK(fitted == before + 1);
    desktop.point_at(window.find("slot").place);
    desktop.run_here({"xdotool", "sleep", "0.1", "click", "--repeat", "2", "--delay", "20", "1"});
    CHECK(modules() == fitted - 1);
    desktop.press({"ctrl+z"});
    CHECK(modules() == fitted);
    window.click("Defence");
    window.click("Build it");
    window.wait_for_words("Done");
    // A look at another design costs a new one nothing.
    window.click("New design");
    window.click("design name");
    desktop.type(" II");
    window.click("design");
    window.wait_for_words("Done");
    window.click("Back to the new design");
    CHECK(window.find("design name").words.ends_with(" II"));
    desktop.press({"Escape"});
    window.end_turn();
    window.wait_for_title("Turn 3: your move");

    window.wait_for_words("A discovery waits");
    desktop.press({"1", "Home", "k", "space"});
    window.find("call off");
    desktop.press({"i"});
    window.wait_for_words("They remember next week");
    window.wait_for_words("Titan: ");
    CHECK(window.shows("Far Sight · spell"));

    REQUIRE(window.close() == 0);
    const GameWindow later{desktop, "ada"};
    later.click("Continue");
    later.click("game");
    later.wait_for_title("Turn 3: your move");
    desktop.press({"j"});
    later.click("Back to the new design");
    CHECK(later.find("design name").words.ends_with(" II"));
}

}  // namespace
}  // namespace brawl::test
