#include "shared/game/text.hpp"
#include "shared/wire/replay.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

TEST_CASE("Two bots play a game over the network to its winner, through a kill of the server") {
    LiveServer server;
    const std::string invite = to_text(server.invite);
    const auto key = server.folder.path() / "marvin.key";
    Process marvin(
        {"brawl-bot", invite, "--name", "Marvin", "--identity", key, "--create", "--players", "2", "--json"});
    wait_for([&] { return marvin.errors().contains("Entered game 1"); });
    Process robby({"brawl-bot", invite, "--name", "Robby", "--ai", "classic", "--json"});
    CHECK(marvin.read_line() == R"({"game":1,"turn":1,"over":false})");
    server.kill();
    server.start(true);
    CHECK(marvin.wait() == 0);
    CHECK(robby.wait() == 0);
    CHECK_THAT(server.command({"games", "--json"}).output, mentions(R"("state":"over")"));

    const Finished again = run({"brawl-bot", invite, "--name", "Marvin", "--identity", key, "--game", "1", "--json"});
    CHECK(again.status == 0);
    CHECK((is_one_line(again.output) && marvin.output().ends_with(again.output)));
    CHECK_FALSE(server.join("Eve", 1).view().outcome.value().winners.empty());
}

TEST_CASE("A bot leaves after its turns and takes its seat back with its identity file") {
    const LiveServer server;
    const Words bot{"brawl-bot", to_text(server.invite), "--identity", server.folder.path() / "key", "--turns", "2"};
    const auto with = [&](Words more) {
        more.insert(more.begin(), bot.begin(), bot.end());
        return run(more);
    };
    CHECK(with({"--create"}).output == "game 1, turn 1\ngame 1, turn 2\ngame 1, turn 3\n");
    CHECK(with({"--game", "1"}).output == "game 1, turn 3\ngame 1, turn 4\ngame 1, turn 5\n");
    check_fails(with({"--game", "7"}), "no game 7");
    check_fails(with({"--create", "--ai", "general"}), "captain");
    check_fails(with({}), "No lobby is open, so give --create or --game ID. Game 1 is");
}

TEST_CASE("A swarm plays every turn of every game") {
    const LiveServer server;
    const Finished swarm = run({"brawl-bot", "swarm", to_text(server.invite), "--games", "20", "--players", "4",
                                "--turns", "3", "--think-ms", "50", "--stall-seconds", "600", "--json"});
    CHECK(swarm.status == 0);
    CHECK(swarm.output.starts_with(R"({"games":20,"turns":60,"errors":0,"p50_ms":)"));
}

TEST_CASE("A busy port and an unusable data folder are each one line with cause and cure") {
    LiveServer server;
    const TempFolder folder;
    const std::string port = std::to_string(server.invite.address.port);
    check_fails(run({"brawl-server", "--data", folder.path(), "--bind", "127.0.0.1", "--port", port}),
                "already in use. Stop the program that has it, or choose another with --port");
    check_fails(run({"brawl-server", "--data", folder.write("file", "") / "data"}), "choose another with --data");
    check_fails(run({"brawl-server", "games", "--data", folder.path() / "none"}), "No server has run");
    check_fails(run({"brawl-server", "--port", "70000"}), "--port");
    server.kill();
    check_fails(server.command({"health"}), "Is the server running");
}

TEST_CASE("A flag overrides a variable, which overrides the settings file") {
    const TempFolder folder;
    const auto file = folder.write(
        "server.toml", "\ufeffdata = \"games\"\r\nbind = \"127.0.0.1\"\r\n\r\nPort = 0\r\npublic_host = \"file\"\r\n");
    const auto host_with = [&](Words words, const Words& variables) {
        words.insert(words.begin(), {"brawl-server", "--config", file.string()});
        return wire::parse_invite(Process(words, variables).read_line().value())->address.host;
    };
    CHECK(host_with({}, {}) == "file");
    CHECK(host_with({}, {"BRAWL_PUBLIC_HOST=variable"}) == "variable");
    CHECK(host_with({"--public-host", "flag"}, {"BRAWL_PUBLIC_HOST=variable"}) == "flag");
    CHECK(std::filesystem::exists(folder.path() / "games" / "games.sqlite"));
    check_fails(run({"brawl-server", "--config", folder.write("bad.toml", "\nprot = 1\n")}), "bad.toml:2: prot");
}

TEST_CASE("A number with a leading zero is decimal") {
    check_fails(run({"brawl-server", "--port", "070000"}), "not 70000");
    check_fails(run({"brawl-server"}, {"BRAWL_PORT= 070000 "}), "not 70000");
    LiveServer server;
    check_fails(server.command({"delete", "010"}), "no game 10");
    CHECK(run({"brawl-bot", to_text(server.invite), "--name", "007", "--create", "--seats", "010", "--turns", "00"})
              .status == 0);
    Caller& eve = server.join("Eve", 1);
    CHECK(eve.info.seats_size() == 10);
    CHECK(eve.seat(0).name() == "007");
}

}  // namespace
}  // namespace brawl::test
