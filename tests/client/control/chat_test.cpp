#include "tests/client/control/player.hpp"
#include "tests/support/catch.hpp"

using namespace brawl;
using namespace brawl::client;
using test::AtTheScreen;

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

TEST_CASE_METHOD(AtTheScreen, "a ping gives the keyboard back to a line that was being typed, and to no other") {
    const bool typing = GENERATE(false, true);
    GameController& control = sit_down({.text = "let us betray"});
    if (typing) player->chat.keyboard = ChatInput::Keyboard::held;
    control.point_at({.place = Point{}, .pings = true});
    control.press();
    player->chat.keyboard = ChatInput::Keyboard::elsewhere;
    control.release();
    CHECK(match->said.size() == 1);
    CHECK(player->chat.has_keyboard() == typing);
    player->chat.keyboard = ChatInput::Keyboard::elsewhere;
    control.run(Command::ping);
    CHECK_FALSE(player->chat.has_keyboard());
}

TEST_CASE("words stay with the people that they were meant for") {
    constexpr SeatId boris{1};
    ChatInput chat{.text = "good game"};
    chat.address(Audience::one, boris);
    CHECK(chat.text.empty());
    chat.text = "psst";
    SECTION("from one addressee to another") {
        chat.address(Audience::all);
        CHECK(chat.take_line()->text == "good game");
        chat.address(Audience::one, boris);
        CHECK(chat.text == "psst");
    }
    SECTION("through a restart") {
        ChatInput later = ChatInput::resumed(chat.drafts());
        const auto line = later.take_line();
        CHECK((line->audience == Audience::one && line->to == boris && line->text == "psst"));
        CHECK(later.draft_for({}) == "good game");
    }
    SECTION("through a restart with nothing written to the one chosen") {
        chat.address(Audience::team);
        CHECK(ChatInput::resumed(chat.drafts()).addressee.audience == Audience::team);
        CHECK(ChatInput{.text = " "}.drafts().empty());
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
