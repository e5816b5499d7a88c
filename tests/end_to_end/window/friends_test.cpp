#include "tests/client/session/table.hpp"
#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

TEST_CASE("one window hosts with three clicks, another joins by paste and Enter, and both play a turn") {
    const Desktop desktop;
    const GameWindow host{desktop, "ada"};
    host.click("Host");
    host.click("On this network");
    host.wait_for_title("Lobby");
    host.click("Copy invite");
    wait_until("the invite on the clipboard", [&] {
        return run({"xclip", "-out", "-selection", "clipboard"}, desktop.variables()).output.starts_with("brawl://");
    });

    const GameWindow guest{desktop, "boris"};
    guest.click("Join");
    desktop.press({"ctrl+v", "Return"});
    guest.wait_for_title("Lobby");
    guest.enter_after();

    host.wait_for_title("Lobby: 2 of 2 ready");
    host.activate();
    host.click("Start the game");
    for (const GameWindow* window : {&host, &guest}) {
        window->wait_for_title("Turn 1: your move");
        window->activate();
        window->end_turn();
    }
    host.wait_for_title("Turn 2");
    guest.wait_for_title("Turn 2");
    CHECK(std::filesystem::exists(desktop.profile("boris").servers_file()));
}

TEST_CASE("the host removes a player, but only after confirming it") {
    const TempFolder data;
    const auto server = start_server(data.path());
    const Desktop desktop;
    const GameWindow host{desktop, "ada", {wire::to_text(server->local_invite())}};
    host.wait_for_title("Games");
    desktop.press({"Return"});
    host.wait_for_title("Lobby");
    client::Session guest{{server->local_invite(), wire::Identity::random(), "Boris"}};
    guest.follow_games();
    poll_until(guest, "the games", [&] { return guest.games().has_value(); });
    guest.enter_game({.game = guest.games()->front().id});
    host.wait_for_title("1 of 2 ready");

    host.click("remove");
    desktop.press({"Return"});
    guest.set_ready(true);
    host.wait_for_title("2 of 2 ready");
    host.click("remove");
    desktop.press({"Tab", "Return"});
    std::vector<std::string> complaints;
    poll_until(guest, "the removal", [&] { return !(complaints = guest.take_complaints()).empty(); });
    CHECK_THAT(complaints[0], mentions("removed"));
}

TEST_CASE("a game ends with a replay to save and open, and a rematch") {
    const TempFolder data;
    const auto server = start_server(data.path());
    client::Session host{{server->local_invite(), wire::Identity::random(), "Host"}};
    create_short_game(host, 1);

    const Desktop desktop;
    GameWindow window{desktop, "ada", {wire::to_text(server->local_invite())}};
    window.wait_for_title("Lobby");
    desktop.press({"Return"});
    poll_until(host, "the ready mark", [&] { return is_ready(host, 1); });
    start_game(host);
    window.wait_for_title("Turn 1");
    // All of these keys arrive within a frame or two.
    desktop.press({"--delay",   "0",         "c",         "g",     "o", "o", "d", "x", "x",        "x",
                   "BackSpace", "BackSpace", "BackSpace", "space", "l", "u", "c", "k", "ctrl+End", "Return"});
    poll_until(host, "the chat",
               [&] { return std::ranges::count(host.state().chat, "good luck", &client::ChatLine::text) == 1; });
    host.send_orders({}, true);
    desktop.press({"Escape"});
    window.end_turn();

    const auto replays = desktop.profile("ada").replays();
    window.click("Save the replay");
    wait_until("the replay", [&] { return std::filesystem::exists(replays); });
    // The chat key gets past the results.
    desktop.press({"--delay", "30", "c", "g", "g", "Return", "Escape"});
    poll_until(host, "the last word", [&] { return host.state().chat.back().text == "gg"; });
    window.click("Results");
    window.click("Rematch");
    window.wait_for_title("Lobby");
    REQUIRE(window.close() == 0);

    const std::filesystem::path file = std::filesystem::directory_iterator {
        replays
    } -> path();
    GameWindow viewer{desktop, "ada", {file.string()}};
    CHECK_THAT(viewer.title(), mentions("Replay"));

    // It also stands on the menu's shelf, to which closing it leads back.
    viewer.click("back");
    viewer.click("Replays");
    viewer.click(file.stem().string());
    viewer.wait_for_title("Replay - ");
    viewer.click("back");
    viewer.wait_for_title("Saved replays");
}

}  // namespace
}  // namespace brawl::test
