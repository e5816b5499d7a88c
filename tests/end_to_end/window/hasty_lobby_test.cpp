#include <fmt/format.h>

#include "shared/game/text.hpp"
#include "tests/client/session/table.hpp"
#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

struct OpenLobby {
    OpenLobby() { create_short_game(host, 5); }

    bool host_has_heard(const std::string& text) const {
        return std::ranges::count(host.state().chat, text, &client::ChatLine::text) == 1;
    }

    TempFolder data;
    std::unique_ptr<app::EmbeddedServer> server = start_server(data.path());
    wire::Invite invite = server->local_invite();
    client::Session host{{invite, wire::Identity::random(), "Host"}};
    Desktop desktop;
};

TEST_CASE_METHOD(OpenLobby, "a new name costs neither the click on Ready nor, at the start, its own second half") {
    const GameWindow window{desktop, "ada", {wire::to_text(invite)}};
    window.wait_for_title("Lobby");
    window.click("name");
    desktop.type(" the");
    window.click("ready");
    poll_until(host, "both", [&] { return is_ready(host, 1) && host.state().seats[1].name == "ada the"; });

    window.click("name");
    desktop.type(" Bo");
    window.wait_for_words("ada the Bo");
    start_game(host);
    window.wait_for_title("Turn 1");
    desktop.type("ld");
    desktop.press({"--delay", "20", "Return", "Return"});
    poll_until(host, "the name", [&] { return host.state().seats[1].name == "ada the Bold"; });
    window.settle();
    CHECK_THAT(window.title(), mentions("your move"));
}

TEST_CASE_METHOD(OpenLobby, "a double Enter on a password enters the lobby and does no more") {
    bool locked = false;
    host.change_settings({.password = "sesame"}, [&](const Result<>& answer) { locked = answer.has_value(); });
    poll_until(host, "the password", [&] { return locked; });
    const GameWindow window{desktop, "ada", {wire::to_text(invite)}};
    window.click("game");
    desktop.type("sesam");
    desktop.press({"Return"});
    window.wait_for_words("not the password");
    window.settle();
    desktop.type("sesame");
    desktop.press({"--delay", "100", "Return", "Return"});
    window.wait_for_title("Lobby");
    window.click("say");
    desktop.type("here");
    desktop.press({"Up", "Tab", "Down", "Return"});
    poll_until(host, "the line", [&] { return host_has_heard("here"); });
    CHECK_FALSE(is_ready(host, 1));
}

TEST_CASE_METHOD(OpenLobby, "a lobby says that it is reconnecting, keeps its chat, and a question stays true") {
    for (int line = 0; line < 18; ++line) host.say({.text = fmt::format("line {}", line)});
    GameWindow window{desktop, "ada", {wire::to_text(invite)}};
    window.wait_for_words("line 17");
    server.reset();
    window.wait_for_title("Lobby: reconnecting");
    window.click("say");
    desktop.type("still there?");
    desktop.press({"Return"});
    window.wait_for_words("sent when the connection is back");
    window.ask_to_close();
    window.wait_for_words("Your last chat has not reached the server");
    server = start_server(data.path(), invite.address.port);
    window.wait_for_words("nothing will be lost");
    poll_until(host, "the line", [&] { return host_has_heard("still there?"); });
    window.click("Cancel");
    const int field = window.find("say").place.y;
    wait_until("the newest line in sight", [&] {
        return std::ranges::any_of(window.controls(), [&](const Control& control) {
            return control.words == "still there?" && control.place.y < field - 20;
        });
    });
    CHECK(window.find("ready").words == "I am ready");
}

TEST_CASE_METHOD(OpenLobby, "half a line outlasts a kill, and does not follow a removed player into another game") {
    {
        GameWindow killed{desktop, "ada", {wire::to_text(invite)}};
        killed.click("say");
        desktop.type("as I was");
        wait_until("the draft on disk", [&] {
            std::error_code no_folder;
            const std::filesystem::directory_iterator files{desktop.profile("ada").drafts(), no_folder};
            return std::any_of(begin(files), end(files), [](const auto& file) {
                return file.path().string().ends_with("-chat") &&
                       read_file(file.path(), 1000).value_or("").contains("as I was");
            });
        });
        killed.process().kill();
    }
    const GameWindow window{desktop, "ada", {wire::to_text(invite)}};
    window.wait_for_words("as I was");
    window.click("say");
    poll_until(host, "the friend", [&] { return host.game().info.seats[1].connected; });
    host.remove_player(host.game().info.seats[1].player);
    window.wait_for_title("Games");
    window.click("New game");
    window.wait_for_title("Lobby");
    desktop.type("saying");
    window.settle();
    CHECK(window.find("say").words.empty());
}

TEST_CASE("a lobby's choices come back when its host thinks better of the one that displaced them") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada"};
    window.host_a_game();
    const auto becomes = [&](const std::string& name, const std::string& words, int skip = 0) {
        wait_until(name + " to be " + words, [&] { return window.find(name, skip).words == words; });
    };
    window.choose("timer", "45 seconds");
    window.click("Over days");
    window.choose("deadline", "After a set time");
    window.choose("turn length", "4 hours");
    window.click("Tonight");
    becomes("timer", "45 seconds");
    window.click("Over days");
    window.choose("deadline", "When everyone has moved");
    window.choose("deadline", "After a set time");
    becomes("turn length", "4 hours");
    window.click("Tonight");

    window.click("style");
    const std::string rival = window.find("choice", 1).words;
    window.click(rival);
    window.choose("level", "Classic AI");
    window.choose("level", "Captain");
    becomes("style", rival);

    window.choose("rules", "Odyssey");
    window.choose("shape", "Rift");
    window.choose("rules", "Blitz");
    window.wait_for_words("Layout");
    window.choose("rules", "Odyssey");
    becomes("shape", "Rift");

    window.click("team", 3);
    window.click("Team 2");
    window.click("less");
    becomes("seats", "3");
    window.click("more");
    becomes("team", "Team 2", 3);

    window.choose("map", "Choose a map…");
    window.click("Three Bridges");
    becomes("map", "Three Bridges");
    window.choose("map", "A new galaxy");
    becomes("seats", "4");
    CHECK(window.find("team", 3).words == "Team 2");
}

TEST_CASE("one seat fewer and one more cost no AI its settings, though a player is in the last seat") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada"};
    window.click("Custom game");
    window.click("sit", 2);
    for (const int seat : {0, 2}) {
        window.click("team", seat);
        window.click(fmt::format("Team {}", seat + 1));
    }
    window.click("less");
    wait_until("three seats", [&] { return window.find("seats").words == "3"; });
    window.click("more");
    wait_until("the third AI to come back", [&] { return window.find("team", 3).words == "Team 3"; });
    CHECK(window.find("team", 0).words == "Team 1");
}

TEST_CASE("quick clicks on a lobby's stepper all count, and more seats take fewer stars each if they must") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada"};
    window.click("Custom game");
    window.wait_for_title("Lobby");
    window.settle();
    const auto step_up = [&](int stepper, int times) {
        desktop.point_at(window.find("more", stepper).place);
        desktop.run_here({"xdotool", "keydown", "shift", "click", "--repeat", std::to_string(times), "--delay", "0",
                          "1", "keyup", "shift"});
    };
    step_up(1, 5);
    window.wait_for_words("Far more than an evening");
    window.wait_for_words("140 a seat");
    step_up(0, 3);
    window.wait_for_words("125 a seat, 2,000 in all");
    window.settle();
    CHECK(window.find("seats").words == "16");
    desktop.run_here({"xdotool", "key", "Left", "Left", "Left"});
    window.wait_for_words("140 a seat");
}

TEST_CASE("a password is in force once its host turns to another window, and Esc sets none") {
    const Desktop desktop;
    const GameWindow other{desktop, "boris"};
    const GameWindow window{desktop, "ada"};
    window.host_a_game();
    window.click("password");
    desktop.type("oops");
    desktop.press({"Escape"});
    window.click("password");
    CHECK(window.find("password").words.empty());
    CHECK_FALSE(window.shows("password is set"));
    desktop.type("secret");
    window.wait_for_words("secret");
    other.activate();
    window.wait_for_words("The password is set");
}

TEST_CASE("a game's name that is still being typed outlasts a signal to end") {
    const Desktop desktop;
    GameWindow window{desktop, "ada"};
    window.click("Custom game");
    window.click("name");
    desktop.type(" for two");
    window.wait_for_words("game for two");
    REQUIRE(window.close() == 0);
    const GameWindow again{desktop, "ada"};
    again.click("Custom game");
    CHECK(again.find("name").words == "Custom game for two");
}

TEST_CASE("two windows on one profile share their settings and the map in the editor") {
    const Desktop desktop;
    const GameWindow first{desktop, "ada"};
    const GameWindow second{desktop, "ada"};
    second.click("name");
    desktop.type("m");
    // It is saved while the field still has the keyboard.
    first.wait_for_words("adam");
    desktop.press({"Return"});

    second.click("Map editor");
    first.activate();
    first.click("Map editor");
    desktop.click({screen_middle.x - 100, screen_middle.y});
    first.click("star name");
    desktop.press({"Up", "BackSpace", "Down", "BackSpace", "Tab", "Tab", "BackSpace"});
    desktop.press({"ctrl+s"});
    first.wait_for_words("Saved as");
    second.wait_for_words("1 star");
    second.activate();
    desktop.click({screen_middle.x + 100, screen_middle.y});
    first.wait_for_words("2 stars");
    const auto text = read_file(desktop.profile("ada").data / "editor.toml", max_map_draft_bytes);
    CHECK(parse_map_draft(text.value(), "editor.toml").value().stars.size() == 2);
}

TEST_CASE("a damaged identity opens a window that says so, and is kept when the player goes on") {
    const Desktop desktop;
    const auto file = desktop.profile("ada").identity_file();
    client::save_file(file, "half an ident").value();
    const GameWindow window{desktop, "ada"};
    window.wait_for_words("not an identity file");
    window.click("Try again");
    window.click("New identity…");
    window.click("Go on");
    window.wait_for_title("Menu");
    CHECK(read_file(file.string() + ".damaged", 100) == "half an ident");
    CHECK(wire::Identity::load_or_create(file));
}

}  // namespace
}  // namespace brawl::test
