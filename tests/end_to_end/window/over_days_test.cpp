#include "tests/client/session/table.hpp"
#include "tests/end_to_end/window/desktop.hpp"
#include "tests/endpoint/endpoint.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// Boris, who has no window, hosts a game over days in which Ada has the second seat.
struct DailyGame {
    DailyGame() {
        boris.create_game({.settings = {.pace = client::usual_pace(true)}});
        poll_until(boris, "the lobby", [&] { return boris.game().info.id != 0; });
        open_window();
        ada->click("I am ready");
        poll_until(boris, "the ready mark", [&] { return is_ready(boris, 1); });
        start_game(boris);
        ada->wait_for_title("Turn 1");
    }

    void open_window() { ada.emplace(desktop, "ada", std::vector{wire::to_text(server->local_invite())}); }
    void from_the_menu(const std::string& button) const {
        desktop.press({"Escape"});
        ada->click(button);
    }
    void boris_ends_turn() {
        const Turn next = boris.state().view->turn + 1;
        boris.send_orders({}, true);
        poll_until_turn(boris, next);
    }
    const client::GameSeat& adas_seat() const { return boris.game().info.seats[1]; }

    TempFolder data;
    std::unique_ptr<app::EmbeddedServer> server = start_server(data.path());
    client::Session boris{{server->local_invite(), wire::Identity::random(), "Boris"}};
    Desktop desktop;
    std::optional<GameWindow> ada;
};

TEST_CASE_METHOD(DailyGame, "a player who was away is told what their stand-in did and what was said") {
    from_the_menu("Away until…");
    ada->click("Tell the others");
    ada->wait_for_words("An AI stands in for you until");
    REQUIRE(ada->close() == 0);
    poll_until(boris, "her leaving", [&] { return !adas_seat().connected; });
    boris.say({.text = "enjoy the beach"});
    boris_ends_turn();
    boris_ends_turn();

    open_window();
    ada->wait_for_words("2 turns have passed");
    CHECK(ada->shows("Turn 1: "));
    ada->click("To the map");
    ada->click("I am back");
    poll_until(boris, "her return", [&] { return !adas_seat().away_until; });
    desktop.press({"c"});
    ada->wait_for_words("New since");
}

TEST_CASE_METHOD(DailyGame, "the server plays on for a closed window, and the menu tells when a game waits") {
    // A press in a game's first moment is taken to be meant for its lobby.
    ada->settle();
    std::this_thread::sleep_for(std::chrono::seconds{1});
    ada->click("Play on");
    poll_until(boris, "her turn's end", [&] { return adas_seat().ready; });
    REQUIRE(ada->close() == 0);
    boris_ends_turn();
    while (adas_seat().ready) boris_ends_turn();
    CHECK(boris.state().view->turn > 2);

    const GameWindow menu{desktop, "ada"};
    menu.wait_for_title("1 game waits for you");
    menu.click("Continue");
    menu.wait_for_words(" left · Waiting for ");
    server.reset();
    menu.click("Forget this server");
    menu.click("Forget");
    wait_until("the list to empty", [&] { return !menu.shows("Waiting for"); });
}

TEST_CASE_METHOD(DailyGame, "a player code makes another profile the same player") {
    from_the_menu("Settings");
    ada->click("Player");
    ada->click("Copy my code");
    const GameWindow laptop{desktop, "laptop"};
    laptop.click("Settings");
    laptop.click("Player");
    laptop.click("player code");
    desktop.press({"ctrl+v"});
    laptop.click("Use it");
    laptop.wait_for_words("Become ada here?");
    laptop.click("Use the code");
    laptop.click("game");
    laptop.wait_for_title("Turn 1: your move");
    boris.poll();
    CHECK(adas_seat().name == "ada");
}

TEST_CASE_METHOD(DailyGame, "a guest watches through a player's eyes, and the player leaves for good") {
    const GameWindow guest{desktop, "cleo", {wire::to_text(server->local_invite())}};
    guest.click("Watch");
    guest.wait_for_title("Turn 1");
    ada->activate();
    from_the_menu("Share my view");
    ada->click("Invite");
    guest.activate();
    guest.click("Watch with them");
    guest.wait_for_words("through a player’s eyes");
    CHECK_FALSE(guest.shows("End turn"));

    ada->activate();
    ada->click("Leave for good…");
    ada->click("Hand my empire to an AI");
    poll_until(boris, "the AI", [&] { return adas_seat().player == 0; });
    CHECK_FALSE(adas_seat().out);
}

TEST_CASE("a host starts with a stand-in, is told why turns are held, and is warned before deserting a team") {
    const TempFolder data;
    const auto server = start_server(data.path());
    const Desktop desktop;
    const GameWindow ada{desktop, "ada", {wire::to_text(server->local_invite())}};
    ada.click("New game");
    ada.click("Over days");
    ada.choose("team", "Team 1");
    {
        client::Session boris{{server->local_invite(), wire::Identity::random(), "Boris"}};
        boris.follow_games();
        poll_until(boris, "the games", [&] { return boris.games().has_value(); });
        boris.enter_game({.game = boris.games()->front().id});
        boris.change_settings({.seat_changes = {{.seat = 1, .team = 1}}});
        poll_until(boris, "the team", [&] { return boris.seat() && boris.game().info.seats[1].team == 1; });
    }
    ada.click("Let an AI stand in for those who are offline");
    ada.click("Start the game");
    for (const char* turn : {"Turn 1: your", "Turn 2: your", "Turn 3: your", "Turn 4: your"}) {
        ada.wait_for_title(turn);
        ada.end_turn();
    }
    ada.wait_for_words("A stand-in plays");
    desktop.press({"Escape"});
    ada.click("Leave for good…");
    ada.find("Resign all the same");
    CHECK(ada.shows("range that they give to Boris"));
}

TEST_CASE_METHOD(DailyGame, "a request for a seat stands while its asker is away, and can be withdrawn") {
    {
        const GameWindow cleo{desktop, "cleo", {wire::to_text(server->local_invite())}};
        cleo.click("Ask for a seat");
        cleo.wait_for_words("Your request for a seat stands");
    }
    const auto& guests = boris.game().info.guests;
    poll_until(boris, "the absent asker", [&] { return guests.size() == 1 && guests[0].absent; });
    const GameWindow cleo{desktop, "cleo"};
    cleo.click("Continue");
    cleo.wait_for_words("You have asked for a seat");
    cleo.click("game");
    cleo.click("Withdraw it");
    poll_until(boris, "the withdrawal", [&] { return guests.empty(); });
    CHECK(boris.game().info.seats[2].player == 0);
}

TEST_CASE("a host chooses a game over days, is told that it stops with the window, and tries its alerts") {
    Endpoint endpoint;
    const Desktop desktop;
    const GameWindow host{desktop, "ada"};
    host.host_a_game();
    host.click("Over days");
    host.wait_for_words("This game stops when this window closes");
    host.choose("deadline", "When everyone has moved");
    host.click("alerts");
    host.click("webhook");
    desktop.type(endpoint.url());
    host.click("Send a test post");
    host.wait_for_words("The test post has arrived");
    host.click("Done");
    host.click("Start the game");
    CHECK(endpoint.await(1).front().target == Endpoint::path);
    host.wait_for_title("Turn 1");
}

}  // namespace
}  // namespace brawl::test
