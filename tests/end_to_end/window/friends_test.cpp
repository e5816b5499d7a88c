#include "tests/client/session/table.hpp"
#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

// Where buttons are on a screen of `screen_size`.
constexpr Pixel host_button{200, 455};
constexpr Pixel join_button{420, 455};
constexpr Pixel copy_invite_button{700, 126};
constexpr Pixel second_seat_cross{730, 238};
constexpr Pixel save_replay_button{370, 668};
constexpr Pixel rematch_button{1130, 668};

TEST_CASE("one window hosts with two clicks, another joins by paste and Enter, and both play a turn") {
    const Desktop desktop;
    const GameWindow host{desktop, "ada"};
    desktop.click(host_button);
    host.wait_for_title("Lobby");
    // The title can change a frame before the new screen takes clicks.
    wait_until("the invite on the clipboard", [&] {
        desktop.click(copy_invite_button);
        return run({"xclip", "-out", "-selection", "clipboard"}, desktop.variables()).output.starts_with("brawl://");
    });

    const GameWindow guest{desktop, "boris"};
    desktop.click(join_button);
    desktop.press({"ctrl+v", "Return"});
    guest.wait_for_title("Lobby");
    desktop.press({"Return"});

    host.wait_for_title("Lobby: 2 of 2 ready");
    host.activate();
    desktop.click({1080, 706});
    for (const GameWindow* window : {&host, &guest}) {
        window->wait_for_title("Turn 1: your move");
        window->activate();
        desktop.press({"Return"});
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
    guest.enter_game({.game = guest.games()->games(0).id()});
    host.wait_for_title("1 of 2 ready");

    desktop.click(second_seat_cross);
    desktop.press({"Return"});
    guest.set_ready(true);
    host.wait_for_title("2 of 2 ready");
    desktop.click(second_seat_cross);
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
    desktop.click({1240, 720});

    const auto replays = desktop.profile("ada").replays();
    wait_until("the replay", [&] {
        desktop.click(save_replay_button);
        return std::filesystem::exists(replays);
    });
    desktop.click(rematch_button);
    window.wait_for_title("Lobby");
    REQUIRE(window.close() == 0);

    const GameWindow viewer{desktop, "ada", {std::filesystem::directory_iterator{replays} -> path().string()}};
    CHECK_THAT(viewer.title(), mentions("Replay"));
}

}  // namespace
}  // namespace brawl::test
