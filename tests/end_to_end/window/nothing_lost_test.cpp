#include <csignal>

#include "shared/game/text.hpp"
#include "tests/client/session/table.hpp"
#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

TEST_CASE("orders given while the server is down outlast a kill of the window") {
    const TempFolder data;
    auto server = start_server(data.path());
    const wire::Invite invite = server->local_invite();
    const Desktop desktop;
    {
        GameWindow window{desktop, "ada", {wire::to_text(invite)}};
        window.click("New game");
        window.click("Start the game");
        window.wait_for_title("Turn 1");
        server.reset();
        window.wait_for_words("The host has left");
        desktop.press({"n", "a", "s", "space"});
        window.wait_for_words("1 order kept");
        desktop.press({"c", "h", "i", "Return"});
        window.wait_for_words("sent when the connection is back");
        window.ask_to_close();
        window.wait_for_words("orders have not reached the server");
        CHECK(window.shows("chat has not reached the server"));
        const auto drafts = desktop.profile("ada").drafts();
        wait_until("the draft on disk", [&] {
            std::error_code missing;
            return std::ranges::any_of(std::filesystem::directory_iterator{drafts, missing},
                                       [](const auto& file) { return !file.path().has_extension(); });
        });
        window.process().signal(SIGKILL);
        window.process().wait();
    }
    server = start_server(data.path(), invite.address.port);
    const GameWindow again{desktop, "ada", {wire::to_text(invite)}};
    again.wait_for_words("1 order saved");
    CHECK(again.shows("Turn 1"));
}

TEST_CASE("Back keeps a seat and a lobby, and giving either up asks first") {
    const TempFolder data;
    const auto server = start_server(data.path());
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {wire::to_text(server->local_invite())}};
    window.click("New game");
    window.wait_for_title("Lobby");
    window.click("back");
    window.wait_for_words("Lobby · 1 of");
    window.click("game");
    window.click("Delete this lobby");
    desktop.press({"Return"});
    window.settle();
    CHECK(window.title().starts_with("Lobby"));
    window.click("Delete this lobby");
    window.click("Delete");
    window.wait_for_title("Games");
    wait_until("the lobby to go", [&] { return !window.shows("Lobby · 1 of"); });
}

TEST_CASE("a copied identity with no name takes that of its seat") {
    const TempFolder data;
    const auto server = start_server(data.path());
    const Desktop desktop;
    const client::Profile profile = desktop.profile("ada");
    client::save_file(profile.settings_file(), to_toml(client::Settings{})).value();
    {
        const wire::Identity identity = wire::Identity::load_or_create(profile.identity_file()).value();
        client::Session first_computer{{server->local_invite(), identity, "Grace"}};
        create_short_game(first_computer, 5);
    }
    const GameWindow window{desktop, "ada", {wire::to_text(server->local_invite())}};
    window.wait_for_title("Lobby");
    window.settle();
    CHECK(window.find("name", 1).words == "Grace");
}

TEST_CASE("closing the hosting window asks first") {
    const Desktop desktop;
    GameWindow window{desktop, "ada"};
    window.host_a_game();
    window.ask_to_close();
    window.click("Cancel");
    CHECK(window.title().starts_with("Lobby"));
    window.ask_to_close();
    window.press("Quit");
    CHECK(window.process().wait() == 0);
}

TEST_CASE("the editor keeps drags and faults, and a colour for new stars changes no old one") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada"};
    const auto kept = [&] {
        window.settle();
        const auto text = read_file(desktop.profile("ada").data / "editor.toml", max_map_draft_bytes);
        return parse_map_draft(text.value(), "editor.toml").value();
    };
    window.click("Map editor");
    window.wait_for_title("Map editor");
    const auto [x, y] = screen_middle;
    desktop.click({x - 100, y});
    window.click("new purple");
    const MapStar placed = kept().stars.at(0);
    CHECK(placed.colour == Colour::white);
    desktop.drag({x - 100, y}, {x - 280, y});
    CHECK(kept().stars.at(0).position.x < placed.position.x);
    while (kept().stars.at(0).position.x >= 0) desktop.click(window.find("less").place);
    desktop.click({x, y + 100});
    window.choose("mirror", "Mirror four ways");
    window.click("back");
    window.click("Map editor");
    window.wait_for_words("2 stars");
    CHECK(window.find("mirror").words == "Mirror four ways");
    CHECK(kept().stars.at(1).colour == Colour::purple);
}

TEST_CASE("a player who is out gets a defeat screen, and can have the game finished") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    desktop.press({"Escape"});
    window.click("Resign…");
    window.click("Resign");
    window.wait_for_words("You take place 4 of 4");
    window.click("Finish the game");
    window.wait_for_words("out in turn 1");
    CHECK(window.title().starts_with("Defeat"));
}

}  // namespace
}  // namespace brawl::test
