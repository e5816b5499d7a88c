#include <fmt/format.h>

#include "client/profile/player_record.hpp"
#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

void resign_and_see_the_end(const Desktop& desktop, const GameWindow& window) {
    desktop.press({"Escape"});
    window.click("Resign…");
    window.click("Resign");
    window.click("Finish the game");
    window.wait_for_title("Defeat");
}

TEST_CASE("officers give reasons, a debrief leads to another try, and only the first game is recorded", "[officers]") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada"};
    window.wait_for_words("Ensigns are suggested");
    window.click("Quick play");
    window.wait_for_title("Turn 1: your move");
    window.click("Expand");
    window.wait_for_words("To take this");
    desktop.press({"ctrl+z"});
    window.wait_for_words("No orders yet");
    for (int turn = 2; turn <= 6; ++turn) {
        window.end_turn();
        window.wait_for_title(fmt::format("Turn {}: your move", turn));
    }
    resign_and_see_the_end(desktop, window);

    window.wait_for_words("ships stood idle at");
    for (const Control& control : window.controls()) {
        if (control.words.contains("ships stood idle at")) window.click(control.words);
    }
    window.wait_for_title("Replay");
    window.click("try again");
    window.wait_for_title(": your move");
    resign_and_see_the_end(desktop, window);
    window.wait_for_words("A practice game");
    window.click("Check the dice");
    window.find("dice key");
    desktop.press({"Escape"});
    window.click("Leave");
    window.click("Record");
    window.wait_for_words("Lost in 6 turns");
    CHECK(client::PlayerRecord{desktop.profile("ada").record()}.games().size() == 1);
}

TEST_CASE("a lobby's free seats are lieutenants, and each level can be chosen", "[officers]") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada"};
    window.click("Custom game");
    CHECK(window.find("level", 2).words == "Lieutenant");
    window.choose("level", "Admiral");
    window.find("Admiral");
    window.click("Start the game");
    window.wait_for_title("Turn 1");
}

}  // namespace
}  // namespace brawl::test
