#include "client/control/star_settings.hpp"
#include "tests/client/control/player.hpp"
#include "tests/support/catch.hpp"

using namespace brawl;
using namespace brawl::client;
using test::AtAFrontierScreen;
using test::AtTheScreen;

TEST_CASE_METHOD(AtTheScreen, "two quick presses end one turn, and two a second end two") {
    const auto [gap, turns] = GENERATE(table<double, int>({{0.1, 1}, {0.25, 1}, {0.5, 2}}));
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

TEST_CASE_METHOD(AtTheScreen, "a double right click sends once") {
    GameController& control = sit_down();
    player->press({Command::send_half});
    control.select_star(sol);
    player->point_at(vega);
    control.right_click();
    const Orders once = control.orders();
    REQUIRE(once.moves.size() == 1);
    CHECK(once.moves[0].ships == ships("wasp=5,bee=3"));
    player->frame.second_press = true;
    player->wait(0.1);
    control.right_click();
    CHECK(control.orders() == once);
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

TEST_CASE_METHOD(AtTheScreen, "ships that are dragged across a deadline leave in the turn that was chosen") {
    GameController& control = sit_down();
    player->drag(sol, spica);
    player->press({Command::delay_more, Command::delay_more, Command::delay_more});
    next_turn();
    match->show(view);
    player->wait(0.1);
    player->point_at(spica);
    control.release();
    player->wait(0.1);
    REQUIRE(control.orders().moves.size() == 1);
    CHECK(control.orders().moves[0].delay == 2);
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

TEST_CASE_METHOD(AtTheScreen, "a double click on the map does what one click does") {
    GameController& control = sit_down();
    const auto double_click = [&](PointerTarget target) {
        target.place = view.stars[*target.star].position;
        target.nearest_star = target.star;
        for (const bool second : {false, true}) {
            player->frame.second_press = second;
            player->wait(0.1);
            control.point_at(target);
            control.press();
            control.release();
        }
    };
    control.select_star(sol);
    SECTION("with Shift") {
        double_click({.star = vega, .adds = true});
        CHECK(control.selection().stars == std::vector{sol, vega});
    }
    SECTION("with Alt") {
        double_click({.star = vega, .pings = true});
        CHECK(match->said.size() == 1);
    }
    SECTION("with a fleet being aimed") {
        control.take_tool(Tool::send);
        double_click({.star = rigel});
        CHECK(control.orders().moves.size() == 1);
        CHECK(control.selection().stars == std::vector{sol});
    }
}

TEST_CASE_METHOD(AtTheScreen, "a drag sends ships, and one that is called off sends none") {
    GameController& control = sit_down();
    player->drag(sol, rigel);
    SECTION("let go") {
        control.release();
        CHECK(match->now.draft.moves == std::vector<Move>{{sol, rigel, ships("wasp=10,bee=6")}});
        return;
    }
    SECTION("the window loses the focus") {
        control.cancel_drag();
    }
    SECTION("Esc") {
        control.run(Command::back);
    }
    SECTION("a dialog opens") {
        control.run(Command::empire);
    }
    SECTION("a battle begins") {
        player->frame.battle_showing = true;
        player->wait(0);
    }
    control.release();
    CHECK(match->now.draft == Orders{});
}

TEST_CASE_METHOD(AtTheScreen, "no key is a command while a line is typed, from the lobby and through a battle") {
    GameController& control = sit_down({.text = "good lu", .keyboard = ChatInput::Keyboard::held});
    CHECK(player->chat.keyboard == ChatInput::Keyboard::wanted);
    control.select_star(sol);
    for (const bool battle : {false, true}) {
        player->frame.battle_showing = battle;
        for (const CommandInfo& info : command_table) {
            player->wait(1);
            CHECK_FALSE(control.takes(info.command));
            control.run(info.command);
        }
    }
    CHECK(match->now.draft == Orders{});
    CHECK_FALSE(match->now.ready);
    CHECK(match->said.empty());
    CHECK(player->chat.text == "good lu");
}

TEST_CASE_METHOD(AtTheScreen, "no burst of Enter that began in the chat ends the turn") {
    GameController& control = sit_down({.text = "hello"});
    control.say();
    control.say();
    for (int press = 0; press < 5; ++press) {
        player->wait(0.45);
        control.run(Command::end_turn);
    }
    CHECK_FALSE(match->now.ready);
    player->wait(1);
    control.run(Command::end_turn);
    CHECK(match->now.ready);
}

TEST_CASE_METHOD(AtTheScreen, "the keys after a ping from the chat are words") {
    GameController& control = sit_down();
    control.take_tool(Tool::ping);
    player->point_at(vega);
    control.press();
    control.release();
    CHECK(match->said.size() == 1);
    CHECK(control.focus() == KeyboardFocus::chat);
}

TEST_CASE("words stay with the people that they were meant for") {
    constexpr SeatId boris{1};
    ChatInput chat{.text = "good game", .game = 1};
    chat.address(Audience::one, boris);
    CHECK(chat.text.empty());
    CHECK(chat.has_draft_in(1));
    chat.text = "psst";
    SECTION("from one addressee to another") {
        chat.address(Audience::all);
        CHECK(chat.take_line()->text == "good game");
        chat.address(Audience::one, boris);
        CHECK(chat.text == "psst");
    }
    SECTION("through another game") {
        CHECK(chat.in_game(2).addressee.audience == Audience::all);
        CHECK(chat.text == "good game");
        chat.address(Audience::one, boris);
        CHECK(chat.text.empty());
        chat.in_game(1).address(Audience::one, boris);
        CHECK(chat.text == "psst");
    }
    SECTION("unless the player brings them along") {
        chat.bring_draft_along();
        CHECK(chat.text == "psst good game");
        CHECK(chat.draft_for({}).empty());
    }
    SECTION("and when a line comes back refused") {
        chat.take_back({.audience = Audience::team, .text = "attack"});
        const auto line = chat.take_line();
        CHECK((line->audience == Audience::team && line->text == "attack"));
        CHECK(chat.draft_for({.audience = Audience::one, .to = boris}) == "psst");
    }
}

TEST_CASE_METHOD(AtTheScreen, "chat starts on Team only if a person is in the team") {
    view.seats = {{.team = 1}, {.team = 1}};
    CHECK(sit_down().addressee().audience == Audience::all);
    match->now.seats[1].status = SeatStatus::offline;
    CHECK(sit_down().addressee().audience == Audience::team);
    CHECK(sit_down({.text = "begun in the lobby"}).addressee().audience == Audience::all);
}

TEST_CASE_METHOD(AtTheScreen, "a seat that has resigned is told that it can give no orders") {
    GameController& control = sit_down();
    control.select_star(sol);
    match->send_orders({.resign = true}, true);
    player->wait(1);
    player->press({Command::send, Command::confirm, Command::garrisons, Command::undo, Command::end_turn});
    CHECK_FALSE(control.order([](Orders& all) { all.buy_garrisons = true; }));
    CHECK_THAT(player->told<effect::Complaint>(), test::mentions("resigned"));
    CHECK(control.orders() == Orders{.resign = true});
    CHECK(match->now.ready);
}

TEST_CASE_METHOD(AtTheScreen, "a reconnect keeps the selected launch and the steps to undo") {
    GameController& control = sit_down();
    player->drag(sol, rigel);
    control.release();
    control.run(Command::next_order);
    match->reconnect();
    player->wait(1);
    CHECK(control.selection().move == 0U);
    control.run(Command::undo);
    CHECK(match->now.draft == Orders{});
}

TEST_CASE_METHOD(AtTheScreen, "ships sent before their odds are known still go, and End turn waits for them") {
    GameController& control = sit_down();
    player->frame.patience = {};
    player->wait(0);
    control.select_star(sol);
    control.run(Command::send_enough);
    control.send_to(spica);
    control.select_star(vega);
    control.end_turn();
    CHECK_FALSE(match->now.ready);
    player->frame.patience = std::chrono::minutes(5);
    player->wait(0.01);
    CHECK(match->now.ready);
    CHECK(match->now.draft.moves == aim(view, {}, odds_cache, {sol}, spica, {{Amount::Mode::enough}}).moves);
}

TEST_CASE_METHOD(AtAFrontierScreen, "a slider changes only its own share at each of several stars") {
    view.empire.holdings[sol].split = {.attack = 40, .gold = 60};
    view.empire.holdings[vega].split = {.attack = 20, .gold = 0};
    GameController& control = sit_down();
    const std::vector<StarId> both{sol, vega};
    const auto split_at = [&](StarId star) { return control.planner().empire().holdings[star].split; };
    CHECK(range_of(control, both, [](const Holding& star) { return star.split.gold; }) == SettingRange{0, 60});
    SECTION("attack and defence") {
        set_defence_share(control, both, 75, 100);
        CHECK(split_at(sol) == Split{10, 60});
        CHECK(split_at(vega) == Split{25, 0});
    }
    SECTION("the keys") {
        control.select({.stars = both});
        control.run(Command::build_defence);
        CHECK(split_at(sol) == Split{30, 60});
        CHECK(split_at(vega) == Split{10, 0});
    }
    SECTION("gold, dragged to the end and back") {
        for (const int percent : {100, 50}) set_gold_share(control, both, percent);
        CHECK(split_at(sol) == Split{50, 50});
        CHECK(split_at(vega) == Split{10, 50});
    }
}

TEST_CASE_METHOD(AtTheScreen, "a rally order leaves each star's ships to keep alone") {
    view.empire.holdings[sol].rally.keep = 7;
    GameController& control = sit_down();
    set_rally_mode(control, {sol, vega}, Rally::Mode::stay);
    CHECK(control.planner().empire().holdings[sol].rally.keep == 7);
    CHECK(control.planner().empire().holdings[vega].rally.keep == 0);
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
