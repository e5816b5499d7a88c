#include "shared/os/network.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/privacy.hpp"

namespace brawl::test {
namespace {

TEST_CASE("The first start makes files that only their owner can read") {
    LiveServer server;
    server.join("Ann").carry_out(open_lobby());
    CHECK(is_private(server.data()));
    for (const auto& file : std::filesystem::directory_iterator(server.data())) {
        INFO(file.path());
        CHECK(is_private(file.path()));
    }
    CHECK(server.command({"invite"}).output == to_text(server.invite) + "\n");
    CHECK_FALSE(server.process->errors().contains(server.invite.secret));
}

TEST_CASE("A client never opens a connection to a server with another certificate") {
    const LiveServer server;
    wire::Invite forged = server.invite;
    forged.fingerprint = std::string(wire::fingerprint_length, '0');
    CHECK_THAT(Caller(forged).loss, mentions("does not match the invite's fingerprint"));
    CHECK_THAT(run({"brawl-bot", to_text(forged), "--create"}).errors, mentions("fingerprint"));
    CHECK(server.command({"players", "--json"}).output.empty());
    wait_for([&] { return server.process->errors().contains("A connection from 127.0.0.1 ended without a word"); });
}

TEST_CASE("Without the secret no one gets in, and without the manager's key no one manages") {
    LiveServer server;
    CHECK(server.connect().greet("Eve", "Eve", GENERATE("", "0123")).goodbye().cause() == v1::Goodbye::WRONG_SECRET);
    CHECK(server.connect().ask(list_games()).goodbye().cause() == v1::Goodbye::BAD_MESSAGE);
    Caller& ann = server.connect();
    ann.greet("Ann", "Ann", server.invite.secret, server.invite.secret);
    Request request;
    request.mutable_manage()->set_replace_invite(true);
    CHECK_THAT(ann.refusal_of(request), mentions("data folder"));
}

TEST_CASE("A name that looks like another's is numbered, and a blank one is refused") {
    LiveServer server;
    server.join("Bob").carry_out(start_alone());
    const std::string name = GENERATE("B\u200Bob", "\u0412ob", "B0b");
    Caller& twin = server.join(name);
    twin.carry_out(enter(1));
    CHECK(twin.info.guests(0).name() == name + " 2");
    CHECK_THAT(server.connect().greet("\u3164", "Eve", server.invite.secret).goodbye().reason(),
               mentions("that shows"));
}

TEST_CASE("The identity key, never the name, gives a seat back") {
    LiveServer server;
    server.join("Ann").carry_out(start_alone());
    Caller& impostor = server.connect();
    impostor.greet("Ann", "another key", server.invite.secret);
    impostor.carry_out(enter(1));
    CHECK_FALSE(impostor.info.has_your_seat());
    CHECK(impostor.info.guests(0).name() == "Ann 2");
    CHECK(impostor.view().stars.empty());

    Caller& renamed = server.connect();
    renamed.greet("Annie", "Ann", server.invite.secret);
    renamed.carry_out(enter(1));
    CHECK(renamed.view().seat == SeatId{0});
    CHECK(renamed.seat(0).name() == "Annie");
}

TEST_CASE("The server's host hands a seat to a friend who has lost their key") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    start_together({&ann, &bob});
    bob.vanish();
    Caller& anew = server.connect();
    anew.greet("Bob", "a new key", server.invite.secret);
    anew.carry_out(enter(1));
    CHECK_THAT(server.command({"hand-seat", "1", "2", "bob"}).errors, mentions("2 players are called"));
    CHECK(server.command({"hand-seat", "1", "2", std::to_string(anew.id)}).status == 0);
    anew.catch_up();
    CHECK(anew.view() == bob.view());
    ann.until([&] { return ann.has_heard("handed the seat of Bob"); });
    CHECK_FALSE(server.join("Bob", 1).info.has_your_seat());
}

TEST_CASE("The server's host removes, bans and unbans a player") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    start_together({&ann, &bob});
    CHECK_THAT(ann.refusal_of(remove_player(bob.id)), mentions("server's host"));
    ann.end_turn();
    const std::string sanction = GENERATE("remove", "ban");
    CHECK(server.command({sanction, "Bob"}).status == 0);
    CHECK_FALSE(bob.await_goodbye().empty());
    CHECK_FALSE(bob.goodbye->retry());
    ann.await_turn(2);
    CHECK(ann.seat(1).player() == 0);

    server.kill();
    server.start();
    CHECK((server.join("Bob").id == 0) == (sanction == "ban"));
    CHECK(server.command({"unban", "Bob"}).status == 0);
    CHECK(server.join("Bob").id == bob.id);
}

TEST_CASE("A replaced invite shuts out all but those who hold a seat") {
    LiveServer server;
    server.join("Ann").carry_out(start_alone());
    server.join("Eve");
    const auto fresh = wire::parse_invite(server.command({"new-invite"}).output).value();
    CHECK(fresh.secret != server.invite.secret);
    CHECK(server.join("Eve").goodbye->cause() == v1::Goodbye::WRONG_SECRET);
    CHECK(server.join("Ann", 1).info.has_your_seat());
    CHECK(server.connect().greet("Bob", "Bob", fresh.secret).has_welcome());
    server.kill();
    server.start();
    CHECK(server.invite.secret == fresh.secret);
}

TEST_CASE("The invite names the public host, the bound address or else the LAN address") {
    SECTION("a public host") {
        const LiveServer server({"--public-host", "Brawl.Example.org:443"});
        CHECK(server.invite.address == wire::Address{"brawl.example.org", 443});
        CHECK(server.command({"health"}).output == "ok\n");
    }
    SECTION("a name") {
        LiveServer server({"--public-host", "localhost"});
        CHECK(server.join("Ann").id != 0);
    }
    SECTION("every address") {
        LiveServer server({"--bind", "0.0.0.0"});
        CHECK(server.invite.address.host == os::lan_address().value_or("127.0.0.1"));
        CHECK_THAT(server.process->errors(), mentions("This invite works on"));
        CHECK(server.command({"health"}).status == 0);
    }
    SECTION("IPv6, where the machine has it") {
        const TempFolder folder;
        Process server({"brawl-server", "--data", folder.path(), "--bind", "::1", "--port", "0"});
        if (const auto invite = server.read_line()) {
            CHECK(invite->starts_with("brawl://[::1]:"));
            CHECK(run({"brawl-bot", *invite, "--create", "--turns", "1"}).status == 0);
        } else {
            CHECK_THAT(server.errors(), mentions("Cannot listen on \"::1\""));
        }
    }
}

}  // namespace
}  // namespace brawl::test
