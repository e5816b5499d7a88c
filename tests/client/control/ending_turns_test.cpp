#include "tests/client/control/player.hpp"
#include "tests/support/catch.hpp"

using namespace brawl;
using namespace brawl::client;
using test::AtAFrontierScreen;
using test::AtTheScreen;

TEST_CASE_METHOD(AtTheScreen, "two quick presses end one turn, and two a second end two") {
    const auto [gap, turns] = GENERATE(table<double, int>({{0.1, 1}, {0.38, 1}, {0.5, 2}}));
    GameController& control = sit_down();
    for (int press = 0; press < 2; ++press) {
        control.run(Command::end_turn);
        resolve_if_ready();
        player->wait(gap);
    }
    CHECK(view.turn == 10 + turns);
}

TEST_CASE_METHOD(AtTheScreen, "a slow frame does not part the halves of a double click") {
    GameController& control = sit_down();
    control.end_turn();
    resolve_if_ready();
    control.update({.now = 2, .input_at = 0.02});
    control.end_turn();
    CHECK_FALSE(match->now.ready);
}

TEST_CASE_METHOD(AtTheScreen, "a double press does not take the turn back from waiting friends, and a later one does") {
    GameController& control = sit_down();
    match->now.seats[1].status = SeatStatus::planning;
    control.end_turn();
    player->wait(0.1);
    control.end_turn();
    CHECK(match->now.ready);
    player->wait(1);
    control.end_turn();
    CHECK_FALSE(match->now.ready);
}

TEST_CASE_METHOD(AtTheScreen, "a press that comes just too late to take a turn back does not end the next") {
    GameController& control = sit_down();
    match->now.seats[1].status = SeatStatus::planning;
    control.run(Command::end_turn);
    player->wait(5);
    resolve_if_ready();
    player->wait(0.1);
    control.run(Command::end_turn);
    CHECK_FALSE(match->now.ready);
    player->wait(1);
    control.run(Command::end_turn);
    CHECK(match->now.ready);
}

TEST_CASE_METHOD(AtTheScreen, "an Enter that sends a fleet, a line or a battle away does not also end the turn") {
    GameController& control = sit_down();
    SECTION("a fleet") {
        control.select_star(sol);
        player->press({Command::send, Command::end_turn});
        CHECK(control.orders().moves.size() == 1);
    }
    SECTION("a line") {
        player->chat.text = "hello";
        control.say();
        control.say();
        CHECK(match->said.size() == 1);
    }
    SECTION("a battle") {
        player->frame.battle_showing = true;
        player->wait(0);
        control.run(Command::end_turn);
        player->frame.battle_showing = false;
    }
    player->wait(0.1);
    control.run(Command::end_turn);
    CHECK_FALSE(match->now.ready);
}

TEST_CASE_METHOD(AtTheScreen, "a press that was meant for a menu or a battle does not end the turn") {
    GameController& control = sit_down();
    SECTION("its first half closed a menu") {
        control.update({.now = 1, .input_at = 1, .second_press = true});
    }
    SECTION("the battle had just closed") {
        control.update({.now = 1, .input_at = 1, .battle_showing = true});
        control.update({.now = 5, .input_at = 5});
    }
    control.end_turn();
    CHECK_FALSE(match->now.ready);
    player->wait(6);
    control.end_turn();
    CHECK(match->now.ready);
}

TEST_CASE_METHOD(AtTheScreen, "a press that comes just after the deadline does not end the next turn") {
    const Command command = GENERATE(Command::end_turn, Command::play_on);
    GameController& control = sit_down();
    player->wait(30);
    next_turn();
    match->show(view);
    for (const double gap : {0.0, 0.8}) {
        player->wait(gap);
        control.run(command);
        CHECK_THAT(player->told<effect::Notice>(), test::mentions("Time ran out"));
    }
    player->wait(0.5);
    CHECK_FALSE(match->now.ready);
    control.run(command);
    player->wait(0);
    CHECK(match->now.ready);
}

TEST_CASE_METHOD(AtTheScreen, "a press that was meant for the lobby does not end the first turn") {
    view.turn = 1;
    match.emplace(view).now.seats[1] = {"Bo", SeatStatus::planning};
    GameController& control = sit_down();
    player->wait(0.3);
    control.run(Command::end_turn);
    CHECK(player->told<effect::Notice>() == "The game has begun");
    player->wait(1);
    CHECK_FALSE(match->now.ready);
    control.run(Command::end_turn);
    CHECK(match->now.ready);
}

TEST_CASE_METHOD(AtTheScreen, "a press that was meant to stop playing on does not end the turn at which it stopped") {
    GameController& control = sit_down();
    control.run(Command::play_on);
    player->wait(1);
    add_fleet(rival, "wasp=2", sol, 20);
    resolve_if_ready();
    player->wait(0.1);
    REQUIRE_FALSE(control.playing_on());
    player->wait(0.3);
    control.end_turn();
    CHECK_FALSE(match->now.ready);
    player->wait(1);
    control.end_turn();
    CHECK(match->now.ready);
}

TEST_CASE_METHOD(AtAFrontierScreen, "End turn shows unspent research once, and again for a new step") {
    view.seats[0].level = 1;
    GameController& control = sit_down();
    const auto shows_research = [&] {
        player->wait(1);
        control.run(Command::end_turn);
        const bool shown = control.dialog() == GameDialog::research;
        CHECK(match->now.ready != shown);
        control.open(GameDialog::none);
        return shown;
    };
    CHECK(shows_research());
    CHECK_FALSE(shows_research());
    resolve_if_ready();
    CHECK_FALSE(shows_research());
    view.seats[0].level = 2;
    resolve_if_ready();
    CHECK(shows_research());
}

TEST_CASE_METHOD(AtTheScreen, "playing on passes quiet turns, and stops with a reason") {
    GameController& control = sit_down();
    control.run(Command::play_on);
    const auto [attack_in, last, reason] = GENERATE(table<Turn, Turn, std::string>(
        {{12, 13, "Sol is under attack"}, {99, 10 + most_quiet_turns, "12 quiet turns have passed"}}));
    for (int frame = 0; frame < 60; ++frame) {
        player->wait(0.5);
        if (view.turn == attack_in && match->now.ready) add_fleet(rival, "wasp=2", sol, 20);
        resolve_if_ready();
    }
    CHECK(view.turn == last);
    CHECK(player->told<effect::Notice>() == reason);
}

TEST_CASE_METHOD(AtTheScreen, "an offer to concede that lapses in its own turn is told") {
    view.seats[1].stars = 9;
    GameController& control = sit_down();
    REQUIRE(control.order([](Orders& all) { all.concede = true; }));
    control.end_turn();
    view.seats[1].stars = view.seats[0].stars;
    resolve_if_ready();
    player->wait(1);
    CHECK_THAT(player->told<effect::Notice>(), test::mentions("has lapsed"));
}
