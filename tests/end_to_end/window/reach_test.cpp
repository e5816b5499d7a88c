#include <regex>

#include "shared/game/text.hpp"
#include "tests/client/session/table.hpp"
#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/machines.hpp"

namespace brawl::test {
namespace {

std::string code_shown_by(const GameWindow& window) {
    std::string code;
    wait_until("a code", [&] {
        for (const Control& control : window.controls()) {
            if (std::regex_match(control.words, std::regex{"[0-9]{3} [0-9]{3}"})) code = control.words;
        }
        return !code.empty();
    });
    return code;
}

TEST_CASE("a link asks before it joins a new server, and only then") {
    const TempFolder data;
    const auto server = start_server(data.path());
    const std::vector<std::string> link{"--link", "--", wire::to_text(server->invite())};
    const Desktop desktop;
    {
        const GameWindow declining{desktop, "ada", link};
        declining.find("Join this server");
        desktop.press({"Return"});
        wait_until("the question to go", [&] { return !declining.shows("Join this server"); });
        CHECK(declining.title().starts_with("Menu"));
    }
    GameWindow agreeing{desktop, "boris", link};
    agreeing.click("Join this server");
    agreeing.wait_for_title("Games");
    REQUIRE(agreeing.close() == 0);
    const GameWindow returning{desktop, "boris", link};
    returning.wait_for_title("Games");
}

TEST_CASE("a link cannot pass a flag") {
    const Finished finished = run({"brawl", "--link", "--", "brawl://a", "--version"}, {"DISPLAY="});
    CHECK(finished.status == 1);
    CHECK_THAT(finished.errors, mentions("not expected"));
}

TEST_CASE("Enter in Join's name field joins") {
    const TempFolder data;
    const auto server = start_server(data.path());
    const Desktop desktop;
    const GameWindow window{desktop, "ada"};
    window.click("Join");
    desktop.type(wire::to_text(server->invite()));
    window.click("your name");
    desktop.press({"Return"});
    window.wait_for_title("Games");
    CHECK(std::filesystem::exists(desktop.profile("ada").servers_file()));
}

TEST_CASE("continuing a hosted game asks again where the friends are") {
    const Desktop desktop;
    GameWindow first{desktop, "ada"};
    first.click("Host");
    first.click("On this network");
    first.wait_for_title("Lobby");
    REQUIRE(first.close() == 0);

    const GameWindow again{desktop, "ada"};
    again.click("Continue");
    again.click("game");
    again.click("On this network");
    again.wait_for_title("Lobby");
    CHECK(again.shows("Copy invite"));
}

TEST_CASE("a host opens the router's port, and lets in a friend who found the game", "[.network]") {
    restart_router("both");
    const Desktop desktop;
    client::save_file(desktop.profile("ada").settings_file(), "name = \"Ada\"\n").value();
    const OnMachine at_host{"host"};
    GameWindow host{desktop, "ada"};
    host.click("Host");
    host.click("On this network");
    host.wait_for_words("find your game under Join");
    CHECK(open_router_ports().empty());
    host.click("Hosting");
    host.click("On the internet");
    host.wait_for_words("The router has opened port 7717");
    desktop.press({"Escape"});
    CHECK(open_router_ports() == "7717\n");

    const OnMachine at_guest{"guest"};
    const GameWindow guest{desktop, "boris"};
    guest.click("Join");
    guest.click("Ada’s game");
    CHECK(code_shown_by(guest) == code_shown_by(host));
    guest.click("The codes match");
    host.activate();
    host.click("Let in");
    guest.wait_for_title("Lobby");
    CHECK_THAT(read_file(desktop.profile("boris").servers_file(), 4096).value(), mentions("brawl://11.0.0.1:7717/"));

    REQUIRE(host.close() == 0);
    wait_until("the port to close", [] { return open_router_ports().empty(); });
}

}  // namespace
}  // namespace brawl::test
