#include <fmt/format.h>

#include "shared/game/embedded.hpp"
#include "tests/client/session/table.hpp"
#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"

// The rules of these gestures are tested in tests/client/control. These check that the real window keeps to them.
namespace brawl::test {
namespace {

TEST_CASE("Enter, held down, ends one turn") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    desktop.run_here({"xdotool", "keydown", "Return", "sleep", "1.5", "keyup", "Return"});
    window.wait_for_title("Turn 2");
    window.settle();
    CHECK_THAT(window.title(), mentions("Turn 2: your move"));
}

TEST_CASE("the chat key, held down, types nothing") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    desktop.run_here({"xdotool", "keydown", "c", "sleep", "1.2", "keyup", "c"});
    desktop.type("hello");
    window.wait_for_words("hello");
    CHECK(window.find("say").words == "hello");
}

TEST_CASE("a double click opens a dialog and does not shut it again") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    desktop.point_at(window.find("Menu").place);
    wait_until("the pointer on Menu", [&] { return window.find("Menu").state == "hovered"; });
    desktop.run_here({"xdotool", "click", "--repeat", "2", "--delay", "20", "1"});
    window.settle();
    CHECK(window.find("Settings").state == "enabled");
}

TEST_CASE("a line begun in the lobby is finished in the game, and none of it is a command") {
    const TempFolder data;
    const auto server = start_server(data.path());
    client::Session host{{server->local_invite(), wire::Identity::random(), "Host"}};
    create_short_game(host, 5);
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {wire::to_text(server->local_invite())}};
    window.wait_for_title("Lobby");
    desktop.press({"Return"});
    poll_until(host, "the ready mark", [&] { return is_ready(host, 1); });
    window.click("say");
    desktop.type("good luck, ");
    window.wait_for_words("good luck,");

    start_game(host);
    window.wait_for_title("Turn 1");
    desktop.type("and pass the nachos");
    desktop.press({"Return"});
    poll_until(host, "the chat", [&] {
        return std::ranges::count(host.state().chat, "good luck, and pass the nachos", &client::ChatLine::text) == 1;
    });
    desktop.type("please");
    desktop.press({"--delay", "20", "Return", "Return"});
    poll_until(host, "the second line",
               [&] { return std::ranges::count(host.state().chat, "please", &client::ChatLine::text) == 1; });
    desktop.press({"--delay", "0", "o", "n", "e", "Return", "t", "w", "o", "Return"});
    poll_until(host, "two quick lines",
               [&] { return std::ranges::count(host.state().chat, "two", &client::ChatLine::text) == 1; });
    window.choose("audience", "To Host");
    desktop.type("secret");
    desktop.press({"Return"});
    poll_until(host, "the private line",
               [&] { return std::ranges::count(host.state().chat, "secret", &client::ChatLine::text) == 1; });
    desktop.type("once ");
    window.click("audience");
    window.find("To all");
    desktop.press({"Escape"});
    window.settle();
    desktop.type("more, please");
    window.choose("audience", "To all");
    window.click("Use it here");
    desktop.press({"Return"});
    poll_until(host, "the line that was brought along",
               [&] { return host.state().chat.back().text == "once more, please"; });
    CHECK(host.state().chat.back().audience == client::Audience::all);
    CHECK(std::ranges::none_of(host.state().chat, [](const client::ChatLine& line) { return line.place.has_value(); }));
    CHECK_THAT(window.title(), mentions("Turn 1: your move"));
}

TEST_CASE("a battle takes neither the keyboard nor the line from a player who is typing") {
    const Desktop desktop;
    client::save_file(desktop.profile("ada").settings_file(), to_toml(client::Settings{.prompts = false})).value();
    const GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    desktop.press({"n", "a", "s", "space"});
    window.click("ORDERS 1");
    window.wait_for_words("arrives");
    const std::string order = window.find("row").words;
    const int arrival = std::stoi(order.substr(order.rfind(' ')));
    for (int turn = 1; turn <= arrival; ++turn) {
        window.wait_for_title(fmt::format("Turn {}: your move", turn));
        window.end_turn();
    }
    // The fleet is flying in, and the first conquest is always shown.
    desktop.press({"c"});
    desktop.type("here goes, ");
    window.wait_for_words("Watch again");
    desktop.type("and pass the nachos");
    window.wait_for_words("here goes, and pass the nachos");
}

TEST_CASE("the production slider runs toward its labels, and stays where it is") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    desktop.press({"Home"});
    window.wait_for_words("Attack 100%");
    window.settle();
    const Pixel middle = window.find("defence share").place;
    desktop.click(middle);
    window.wait_for_words("Attack 50% Defence 50%");
    window.settle();
    CHECK(window.find("defence share").place == middle);
    desktop.drag(middle, {middle.x + 200, middle.y});
    window.wait_for_words("Attack 0% Defence 100%");
}

TEST_CASE("a long line in the list of events and orders wraps, and is not cut") {
    const TempFolder data;
    const auto server = start_server(data.path());
    Map map = parse_map(built_in_maps().front().text).value();
    for (std::size_t star = 0; star < map.stars.size(); ++star)
        map.stars[star].name = fmt::format("MWMWMWMWMWMWMWMW {}", star);
    client::Session host{{server->local_invite(), wire::Identity::random(), "Host"}};
    host.create_game({.settings = {.map_toml = to_toml(map)}});
    poll_until(host, "the lobby", [&] { return host.game().info.id != 0; });
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {wire::to_text(server->local_invite())}};
    window.click("ready");
    poll_until(host, "the ready mark", [&] { return is_ready(host, 1); });
    start_game(host);
    window.wait_for_title("Turn 1");
    desktop.press({"n", "a", "s", "space"});
    window.click("ORDERS 1");
    // Both begin at one height, and the button is as tall as a row of one line.
    CHECK(window.find("row").place.y > window.find("delete").place.y);
}

TEST_CASE("a stepper makes room for long counts") {
    const TempFolder data;
    const auto server = start_server(data.path());
    client::Session host{{server->local_invite(), wire::Identity::random(), "Host"}};
    host.create_game({.settings = {.ruleset_toml = "[fleets]\nstarting_ships = { wasp = 1000, bee = 6 }"}});
    poll_until(host, "the lobby", [&] { return host.game().info.id != 0; });
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {wire::to_text(server->local_invite())}};
    window.wait_for_title("Lobby");
    desktop.press({"Return"});
    poll_until(host, "the ready mark", [&] { return is_ready(host, 1); });
    start_game(host);
    window.wait_for_title("Turn 1");
    desktop.press({"Home"});
    window.wait_for_words("1000/1000");
    window.settle();
    // Both end at the panel's right edge, so the wider one begins further left.
    CHECK(window.find("less", 0).place.x < window.find("less", 1).place.x);
}

}  // namespace
}  // namespace brawl::test
