#include "tests/client/control/player.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

TEST_CASE_METHOD(test::AtTheScreen, "in a game over days the server plays on, until an order or a press stops it") {
    match.emplace(view).now.over_days = true;
    GameController& control = sit_down();
    control.run(Command::play_on);
    player->wait(1);
    REQUIRE(match->now.server_plays_on);
    CHECK(control.playing_on());
    // The way to the menu, and so to leaving, must not stop it.
    control.run(Command::back);
    CHECK(control.playing_on());
    SECTION("an order") {
        player->drag(sol, spica);
        control.release();
        CHECK(match->now.draft.moves.size() == 1);
    }
    SECTION("a press") {
        control.run(GENERATE(Command::play_on, Command::end_turn));
    }
    player->wait(1);
    CHECK_FALSE(control.playing_on());
    CHECK_FALSE(match->now.ready);
}

TEST_CASE_METHOD(test::AtTheScreen, "a guest who watches through a player's eyes gives no orders and no pings") {
    match.emplace(view).now.borrowed_view = true;
    GameController& control = sit_down();
    player->drag(sol, spica);
    control.release();
    control.run(Command::end_turn);
    player->wait(1);
    CHECK(match->now.draft == Orders{});
    CHECK_FALSE(match->now.ready);
    CHECK_FALSE(control.takes(Command::ping));
    CHECK(match->now.name_of(me) == "Ada");
}

TEST_CASE("those who give no orders can read of the peoples, from turn to turn, and open nothing else") {
    test::AtTheScreen screen{"odyssey"};
    screen.match.emplace(screen.view).now.borrowed_view = true;
    GameController& control = screen.sit_down();
    control.open(GameDialog::empire);
    CHECK(control.dialog() == GameDialog::none);
    control.run(Command::lore);
    screen.next_turn();
    screen.match->show(screen.view);
    screen.player->wait(1);
    CHECK(control.dialog() == GameDialog::lore);
}

}  // namespace
}  // namespace brawl::client
