#include <csignal>

#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/privacy.hpp"

namespace brawl::test {
namespace {

TEST_CASE("After kill -9, games, lobbies, chat, identities and pending orders are all there") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    start_together({&ann, &bob});
    const Orders orders = tagged_orders(ann.view(), 5);
    ann.end_turn(orders);
    bob.carry_out(say("back in a minute"));
    server.join("Cat").carry_out(open_lobby([](auto& settings) { settings.set_name("Later"); }));
    const wire::Invite before = server.invite;

    server.kill();
    server.start();
    CHECK(server.invite.secret == before.secret);
    CHECK(server.invite.fingerprint == before.fingerprint);
    CHECK(server.join("Cat", 2).info.settings().name() == "Later");
    Caller& again = server.join("Ann", 1);
    CHECK(again.draft() == orders);
    CHECK(again.turn->ready());
    CHECK(again.view() == ann.view());
    CHECK(again.has_heard("back in a minute"));
    server.join("Bob", 1).end_turn();
    again.await_turn(2);
}

TEST_CASE("One damaged game does not stop the others") {
    LiveServer server;
    server.join("Ann").carry_out(start_alone());
    server.join("Bob").carry_out(start_alone());
    REQUIRE(server.stop() == 0);
    server.tamper(
        GENERATE("UPDATE games SET record = x'ffff' WHERE id = 1", "DELETE FROM turns WHERE game = 1",
                 "UPDATE turns SET state = substr(state, 1, 40) WHERE game = 1; DELETE FROM spare_turns",
                 "UPDATE foundations SET packed = randomblob(500) WHERE game = 1; DELETE FROM spare_foundations"));
    server.start();
    Caller& ann = server.join("Ann");
    CHECK(ann.ask(enter(1)).refusal().cause() == v1::Refusal::DAMAGED);
    CHECK(ann.ask(list_games()).game_list().games_size() == 2);
    Caller& bob = server.join("Bob", 2);
    bob.end_turn();
    bob.await_turn(2);
    CHECK(server.command({"delete", "1"}).status == 0);
    CHECK(ann.ask(list_games()).game_list().games_size() == 1);
}

TEST_CASE("A fault in the list of finished games keeps no one from a running one") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(start_alone());
    ann.carry_out(list_games(true));
    server.tamper("DROP TABLE played; DROP TABLE spare_played");
    server.join("Bob").carry_out(start_alone());
    ann.until([&] { return ann.list.games_size() == 2; });
    CHECK(ann.carry_out(list_games()).game_list().games_size() == 2);
    CHECK_THAT(server.process->errors(), mentions("finished games cannot be listed"));
}

TEST_CASE("A database from a newer release is refused untouched") {
    LiveServer server;
    REQUIRE(server.stop() == 0);
    server.tamper("PRAGMA user_version = 99");
    const auto before = files_in(server.data());
    const Finished refused = server.command({"--bind", "127.0.0.1", "--port", "0"});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors, mentions("newer release"));
    CHECK((files_in(server.data()) == before));
}

TEST_CASE("A data folder that another server is using is refused untouched") {
    const LiveServer server;
    const auto before = files_in(server.data());
    const Finished refused = server.command({"--bind", "127.0.0.1", "--port", "0"});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors, mentions("Another server is using"));
    CHECK((files_in(server.data()) == before));
}

TEST_CASE("SIGTERM and SIGINT say goodbye and exit 0, and a restart binds at once") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(start_alone());
    const PlainSocket silent(server.invite.address.port);
    server.process->signal(GENERATE(SIGTERM, SIGINT));
    CHECK_THAT(ann.await_goodbye(), mentions("has stopped"));
    CHECK(ann.goodbye->retry());
    CHECK(server.process->wait() == 0);
    const wire::Invite before = server.invite;
    server.start(true);
    CHECK(server.invite == before);
}

TEST_CASE("A backup of a running server is a data folder that carries on") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(start_alone());
    ann.end_turn();
    ann.await_turn(2);
    const auto copy = server.folder.path() / "copy";
    CHECK(server.command({"backup", copy}).status == 0);
    CHECK_THAT(server.command({"backup", copy}).errors, mentions("already exists"));
    for (const auto& file : std::filesystem::directory_iterator(copy)) {
        CHECK(is_private(file.path()));
    }

    const std::string fingerprint = server.invite.fingerprint;
    server.kill();
    std::filesystem::remove_all(server.data());
    std::filesystem::rename(copy, server.data());
    server.start();
    CHECK(server.invite.fingerprint == fingerprint);
    CHECK(server.join("Ann", 1).view() == ann.view());
}

}  // namespace
}  // namespace brawl::test
