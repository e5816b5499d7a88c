#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

TEST_CASE("A turn resolves when all are ready, and a player can un-ready and revise") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    start_together({&ann, &bob});
    ann.end_turn(tagged_orders(ann.view(), 1));
    bob.until([&] { return bob.seat(0).ready(); });
    ann.carry_out(submit(1, {}, false));
    bob.end_turn();
    bob.catch_up();
    CHECK(bob.info.turn() == 1);
    CHECK_FALSE(bob.seat(0).ready());
    ann.end_turn(tagged_orders(ann.view(), 2));
    ann.await_turn(2);
    CHECK(ann.view().empire.holdings[ann.view().home].rally.keep == 2);
}

TEST_CASE("At the deadline a draft counts") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(start_alone());
    ann.carry_out(submit(1, tagged_orders(ann.view(), 9), false));
    ann.carry_out(change([](auto& settings) { settings.set_turn_seconds(10); }));
    ann.await_turn(2);
    CHECK(ann.view().empire.holdings[ann.view().home].rally.keep == 9);
}

TEST_CASE("An AI stands in for an absent host, hands back on return, and its seat is never given away") {
    LiveServer server({"--grace-seconds", "1"});
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    start_together({&ann, &bob});
    ann.vanish();
    bob.end_turn();
    bob.await_turn(2);
    CHECK(bob.seat(0).stand_in());
    CHECK(bob.info.host() == bob.id);
    Caller& cat = server.join("Cat", 1);
    CHECK_THAT(bob.refusal_of(grant(cat.id, 0)), mentions("Ann's"));

    Caller& back = server.join("Ann", 1);
    CHECK_FALSE(back.seat(0).stand_in());
    CHECK(back.view().fleets.size() + back.view().report.battles.size() > 0);
    bob.end_turn();
    back.catch_up();
    CHECK(back.info.turn() == 2);
}

TEST_CASE("A latecomer gets an AI seat only from the game's host, in sight of all") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    start_together({&ann, &bob}, [](auto& settings) { settings.set_allow_spectators(false); });
    CHECK_THAT(server.join("Eve").refusal_of(watch(1)), mentions("no spectators"));
    Caller& cat = server.join("Cat", 1);
    CHECK_FALSE(cat.turn);
    CHECK_THAT(cat.refusal_of(history(1)), mentions("no spectators"));
    CHECK_THAT(cat.refusal_of(submit(1, {}, true)), mentions("no seat"));
    CHECK_THAT(cat.refusal_of(grant(cat.id, 2)), mentions("host"));
    ann.carry_out(grant(cat.id, 2));
    cat.await_turn(1);
    CHECK(cat.view().seat == SeatId{2});
    bob.until([&] { return bob.has_heard("Ann has given Cat the seat of Captain"); });
    CHECK_FALSE(bob.seat(2).ready());

    Caller& dan = server.join("Dan", 1);
    ann.carry_out(grant(dan.id, std::nullopt));
    dan.until([&] { return dan.left.has_value(); });
}

TEST_CASE("A seat that has resigned still gets its view, passes on its rights and holds up no turn") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    start_together({&ann, &bob});
    ann.end_turn({.resign = true});
    bob.end_turn();
    bob.await_turn(2);
    CHECK(bob.seat(0).out());
    CHECK(bob.info.host() == bob.id);
    bob.end_turn();
    ann.await_turn(3);
    CHECK(ann.view().seat == SeatId{0});
    CHECK_THAT(ann.refusal_of(submit(3, {}, true)), mentions("out"));
}

}  // namespace
}  // namespace brawl::test
