#include <fmt/format.h>

#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

TEST_CASE("a player chooses a rival, has an offer answered, and concedes") {
    const Desktop desktop;
    GameWindow window{desktop, "ada"};
    window.click("Custom game");
    window.choose("rules", "Frontier");
    window.click("less");
    window.wait_for_words("45 in all");
    window.click("less");
    window.wait_for_words("30 in all");
    window.choose("style", "Vex, Raider");
    window.click("Start the game");
    window.wait_for_title("Turn 1: your move");
    const auto open_rivals = [&] {
        window.click("Council");
        window.click("Rivals and pacts");
    };
    int turn = 1;
    const auto next_turn = [&] {
        window.end_turn();
        window.wait_for_title(fmt::format("Turn {}: your move", ++turn));
    };

    open_rivals();
    window.wait_for_words("Attacks at worse odds");
    window.wait_for_words("Neutral, 0");
    window.click("Offer truce");
    // Enter closes the Council, and does not take back what was just clicked.
    desktop.press({"Return"});
    window.settle();
    CHECK_FALSE(window.shows("Rivals and pacts"));
    next_turn();
    next_turn();
    open_rivals();
    window.wait_for_words("No truce. ");

    // Vex leads once it has taken a star.
    for (; window.shows("No one leads"); open_rivals()) {
        window.click("close");
        next_turn();
    }
    window.click("Offer to concede");
    window.click("close");
    window.end_turn();
    window.wait_for_words("Vex won by concession");
}

}  // namespace
}  // namespace brawl::test
