#include "shared/game/text.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

void finish_a_game(LiveServer& server, const std::string& player, int turns) {
    Caller& caller = server.join(player);
    caller.carry_out(start_alone(short_game(turns)));
    play_to_the_end({&caller});
}

TEST_CASE("Prune deletes only finished games of that age, and the file shrinks, with the server running or stopped") {
    LiveServer server;
    for (const char* name : {"Ann", "Bob", "Cat"}) finish_a_game(server, name, 12);
    server.join("Dan").carry_out(start_alone());
    REQUIRE(server.stop() == 0);
    const auto file = server.data() / "games.sqlite";
    const auto before = std::filesystem::file_size(file);
    const bool running = GENERATE(false, true);
    if (running) server.start();

    CHECK(server.command({"prune", "--older-than", "1"}).errors == "No finished game is that old.\n");
    CHECK(server.command({"prune", "--older-than", "0", "--dry-run"}).errors ==
          "This would delete 3 finished games.\n");
    check_fails(server.command({"prune"}), "--older-than");
    check_fails(server.command({"prune", "--older-than", "-1"}), "--older-than");
    const Finished pruned = server.command({"prune", "--older-than", "0", "--json"});
    CHECK(pruned.output.starts_with(R"({"id":1,"name":)"));
    CHECK_THAT(pruned.errors, mentions("Deleted 3 finished games"));
    CHECK(std::filesystem::file_size(file) < before);
    CHECK(is_one_line(server.command({"games", "--json"}).output));

    if (!running) server.start();
    CHECK(server.join("Ann").carry_out(list_games()).game_list().games_size() == 1);
    pass_turns(server.join("Dan", 4), 1);
}

TEST_CASE("A deleted game's id is not used again, though no server was running") {
    LiveServer server;
    server.join("Ann").carry_out(start_alone());
    server.kill();
    CHECK(server.command({"delete", "1", "--yes"}).status == 0);
    check_fails(server.command({"delete", "1"}), "no game 1");
    server.start();
    server.join("Ann").carry_out(start_alone());
    CHECK_THAT(server.command({"games", "--json"}).output, mentions(R"("id":2)"));
}

TEST_CASE("Export replaces a replay and nothing else") {
    LiveServer server;
    finish_a_game(server, "Ann", 2);
    for (const auto& file : {server.folder.write("notes.brawl-replay", "milk"), server.data() / "certificate.pem"}) {
        const auto before = read_file(file, 10'000);
        check_fails(server.command({"export", "1", file}), "is not a replay");
        CHECK(read_file(file, 10'000) == before);
    }
    const auto file = server.folder.write("empty", "");
    CHECK(server.command({"export", "1", file}).status == 0);
    CHECK(server.command({"export", "1", file}).status == 0);
}

TEST_CASE("A fresh backup gives its invite and manages no server, and its first start says what applies again") {
    LiveServer server;
    server.join("Ann").carry_out(start_alone());
    const auto copy = server.folder.path() / "copy";
    REQUIRE(server.command({"backup", copy}).status == 0);
    CHECK(run({"brawl-server", "invite", "--data", copy}).output == to_text(server.invite) + "\n");
    check_fails(run({"brawl-server", "health", "--data", copy}), "is a backup");
    if (GENERATE(false, true)) {
        // As release 0.1.0 made them.
        std::filesystem::remove(copy / "invite");
        CHECK(run({"brawl-server", "invite", "--data", copy, "--public-host", to_text(server.invite.address)}).output ==
              to_text(server.invite) + "\n");
    }
    CHECK_THAT(server.process->errors(), !mentions("backup"));
    server.kill();
    std::filesystem::remove_all(server.data());
    std::filesystem::rename(copy, server.data());
    server.start();
    CHECK_THAT(server.process->errors(), mentions("Its older invite and bans apply again"));
    server.kill();
    server.start();
    CHECK_THAT(server.process->errors(), !mentions("backup"));
}

TEST_CASE("A setting keeps the invite out of the log, and the command still prints it") {
    const TempFolder folder;
    const auto data = folder.path() / "data";
    const bool by_file = GENERATE(false, true);
    const auto file = folder.write("server.toml", by_file ? "hide-invite = true" : "");
    Process server({"brawl-server", "--data", data, "--bind", "127.0.0.1", "--port", "0", "--config", file},
                   by_file ? Words{} : Words{"BRAWL_HIDE_INVITE=true"});
    wait_for([&] { return server.errors().contains("The invite is kept out of this log"); });
    const std::string secret =
        wire::parse_invite(run({"brawl-server", "invite", "--data", data}).output).value().secret;
    server.kill();
    server.wait();
    CHECK(server.output().empty());
    CHECK_THAT(server.errors(), !mentions(secret));
}

TEST_CASE("A host can keep more room than the usual share") {
    LiveServer server({"--reserve-mib", "100000000"});
    CHECK(server.join("Ann").ask(open_lobby()).refusal().cause() == v1::Refusal::LIMIT);
    CHECK_THAT(server.process->errors(), mentions("The disk is nearly full"));
}

TEST_CASE("Players shows when each was last seen") {
    LiveServer server;
    server.join("Ann").catch_up();
    CHECK_THAT(server.command({"players"}).output, mentions("connected  now"));
    server.kill();
    server.tamper("UPDATE players SET last_seen = 86400");
    server.start();
    CHECK_THAT(server.command({"players"}).output, mentions("away       1970-01-02 00:00 UTC  Ann"));
    CHECK_THAT(server.command({"players", "--json"}).output, mentions(R"("last_seen":86400)"));
}

TEST_CASE("The score between friends outlives delete, prune, a kill and a backup", "[score]") {
    LiveServer server;
    for (int game = 1; game <= 2; ++game) {
        Caller& ann = server.join("Ann");
        Caller& bob = server.join("Bob");
        start_together({&ann, &bob}, [](auto& settings) { settings.set_seats(2); });
        ann.end_turn();
        bob.end_turn({.resign = true});
        ann.await_turn(2);
    }
    REQUIRE(server.command({"delete", "1"}).status == 0);
    server.kill();
    REQUIRE(server.command({"prune", "--older-than", "0"}).status == 0);
    REQUIRE(server.command({"games", "--json"}).output.empty());
    const auto copy = server.folder.path() / "copy";
    REQUIRE(server.command({"backup", copy}).status == 0);
    std::filesystem::remove_all(server.data());
    std::filesystem::rename(copy, server.data());

    server.start();
    server.join("Bob").carry_out(open_lobby());
    Caller& ann = server.join("Ann", 3);
    ann.catch_up();
    REQUIRE(ann.info.score().entries_size() == 2);
    CHECK((ann.info.score().entries(0).player() == ann.id && ann.info.score().entries(0).wins() == 2));
}

}  // namespace
}  // namespace brawl::test
