#include "client/control/star_settings.hpp"
#include "tests/client/control/player.hpp"
#include "tests/support/catch.hpp"

using namespace brawl;
using namespace brawl::client;
using test::AtAFrontierScreen;
using test::AtTheScreen;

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

TEST_CASE_METHOD(AtTheScreen, "a double click on the map does what one click does") {
    add_fleet(rival, "wasp=3", vega, 12);
    const FleetId fleet = view.fleets.back().id;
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
    SECTION("with a tool, on a fleet") {
        control.take_tool(Tool::ping);
        double_click({.star = rigel, .fleet = fleet});
        CHECK(control.selection().stars == std::vector{sol});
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
        control.open(GameDialog::empire);
    }
    SECTION("a battle begins") {
        player->frame.battle_showing = true;
        player->wait(0);
    }
    control.release();
    CHECK(match->now.draft == Orders{});
}

TEST_CASE_METHOD(AtTheScreen, "a drag that ends on a star's name sends there, and one that ends on nothing says so") {
    GameController& control = sit_down();
    player->drag(sol, rigel);
    control.point_at({.place = Point{}});
    control.release();
    CHECK_THAT(player->told<effect::Notice>(), test::mentions("nothing was ordered"));
    player->drag(sol, rigel);
    control.point_at({.place = Point{}, .star = rigel});
    control.release();
    CHECK(control.orders().moves == std::vector<Move>{{sol, rigel, ships("wasp=10,bee=6")}});
}

TEST_CASE_METHOD(AtTheScreen, "with a tool in hand, neither a click that slips nor a drag is taken for a pan") {
    GameController& control = sit_down();
    control.select_star(sol);
    SECTION("the click") {
        control.take_tool(Tool::send);
        player->point_at(vega);
        control.press();
        control.move_pressed(20);
        control.release();
        CHECK(control.orders().moves.at(0).to == vega);
    }
    SECTION("a drag from one's own star sends") {
        control.take_tool(GENERATE(Tool::send, Tool::ping));
        player->drag(vega, rigel);
        control.release();
        CHECK(control.orders().moves.at(0).from == vega);
        CHECK(match->said.empty());
    }
    SECTION("a drag along the rally tool's line sets the rally point") {
        control.take_tool(Tool::rally);
        player->drag(sol, vega);
        control.release();
        CHECK(control.orders().moves.empty());
        CHECK(control.planner().empire().holdings[sol].rally.target == vega);
    }
}

TEST_CASE_METHOD(AtTheScreen, "a key that comes too late for the selected launch says so, and sets no amount") {
    GameController& control = sit_down();
    player->drag(sol, rigel);
    control.release();
    control.run(Command::next_order);
    player->wait(1);
    next_turn();
    match->show(view);
    player->wait(0.1);
    control.run(Command::send_half);
    CHECK(control.sending().amount.mode == Amount::Mode::all);
    CHECK_THAT(player->told<effect::Notice>(), test::mentions("a new turn"));
    player->wait(2);
    control.run(Command::send_half);
    CHECK(control.sending().amount.mode == Amount::Mode::half);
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
        for (const int percent : {95, 100, 50}) {
            set_gold_share(control, both, percent);
            control.end_gesture();
        }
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

TEST_CASE_METHOD(AtTheScreen, "undo and redo work in a dialog, and the chat key makes it give way") {
    GameController& control = sit_down();
    player->press({Command::garrisons, Command::empire, Command::undo});
    CHECK(match->now.draft == Orders{});
    CHECK_THAT(player->told<effect::Notice>(), test::mentions("undone"));
    player->press({Command::redo, Command::garrisons});
    CHECK(match->now.draft.buy_garrisons);
    CHECK(control.dialog() == GameDialog::empire);
    control.run(Command::chat);
    CHECK(control.dialog() == GameDialog::none);
    CHECK(control.focus() == KeyboardFocus::chat);
}

TEST_CASE_METHOD(AtTheScreen, "a key that gives an order says so, or why it has not") {
    GameController& control = sit_down();
    control.run(Command::garrisons);
    CHECK_THAT(player->told<effect::Notice>(), test::mentions("ordered"));
    control.run(Command::garrisons);
    CHECK_THAT(player->told<effect::Notice>(), test::mentions("taken back"));
    player->frame.battle_showing = true;
    player->wait(1);
    control.run(GENERATE(Command::garrisons, Command::expand, Command::keep_first, Command::play_on));
    CHECK_THAT(player->told<effect::Notice>(), test::mentions("Skip the battle"));
    CHECK(match->now.draft == Orders{});
    CHECK_FALSE(control.playing_on());
}

TEST_CASE_METHOD(AtTheScreen, "the key that aims leaves the map still under a pointer that has found its target") {
    GameController& control = sit_down();
    control.select_star(sol);
    player->point_at(spica);
    control.take_effects();
    control.run(Command::send);
    CHECK(control.take_effects().empty());
    SECTION("a click sends") {
        control.press();
        control.release();
        CHECK(control.orders().moves.at(0).to == spica);
    }
    SECTION("a click on nothing says so") {
        control.point_at({.place = Point{}});
        control.press();
        control.release();
        CHECK_THAT(player->told<effect::Notice>(), test::mentions("No star is there"));
    }
}

TEST_CASE_METHOD(AtTheScreen, "a key that comes before the button is let go waits for that") {
    GameController& control = sit_down();
    SECTION("in a drag") {
        player->drag(sol, rigel);
        player->press({Command::next_idle, Command::empire});
        control.release();
        CHECK(control.orders().moves.at(0).from == sol);
    }
    SECTION("on a control") {
        control.select_star(sol);
        player->frame.control_held = true;
        player->wait(0.1);
        player->press({Command::next_idle, Command::empire});
        player->wait(0.1);
        CHECK(control.selection().stars == std::vector{sol});
        player->frame.control_held = false;
    }
    player->wait(0.1);
    CHECK(control.selection().stars == std::vector{vega});
    CHECK(control.dialog() == GameDialog::empire);
}

TEST_CASE_METHOD(AtTheScreen, "End turn's key in mid-drag ends that turn alone, and with the drag's order") {
    GameController& control = sit_down();
    player->wait(2);
    player->drag(sol, rigel);
    control.run(Command::end_turn);
    CHECK_FALSE(match->now.ready);
    const bool deadline_comes = GENERATE(false, true);
    if (deadline_comes) {
        next_turn();
        match->show(view);
    }
    player->wait(0.1);
    player->wait(2);
    player->point_at(rigel);
    control.release();
    player->wait(0.1);
    CHECK(match->now.draft.moves.size() == 1);
    CHECK(match->now.ready != deadline_comes);
}

TEST_CASE_METHOD(AtAFrontierScreen, "End turn's key places no sentry") {
    view.empire.gold = 10'000 * one_point;
    GameController& control = sit_down();
    control.select_star(sol);
    player->press({Command::sentry, Command::end_turn});
    CHECK(match->now.draft == Orders{});
    CHECK_THAT(player->told<effect::Notice>(), test::mentions("before you end the turn"));
}
