#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

Request ask_to_watch_to_end(bool finish) {
    Request request;
    request.mutable_watch_to_end()->set_finish(finish);
    return request;
}

/// Two players and two AI seats.
struct TwoAgainstAi {
    TwoAgainstAi() { start_together({&ann, &bob}, short_game(12)); }

    void both_resign() {
        ann.end_turn({.resign = true});
        bob.end_turn({.resign = true});
    }
    v1::GameState listed_state() { return ann.carry_out(list_games()).game_list().games(0).state(); }

    Bench bench;
    Guest& ann = bench.join("Ann");
    Guest& bob = bench.join("Bob");
};

TEST_CASE_METHOD(TwoAgainstAi, "Orders after a resignation are refused") {
    ann.carry_out(submit(1, {.resign = true}, true));
    CHECK_THAT(ann.refusal_of(submit(1, tagged_orders(ann.view(), 3), true)), mentions("You have resigned"));
    CHECK_THAT(ann.refusal_of(submit(1, {.resign = true}, false)), mentions("You have resigned"));
    CHECK(ann.refusal_of(submit(1, {.resign = true}, true)).empty());
    bob.end_turn();
    CHECK(bob.seat(0).out());
    CHECK(bench.logged("game 1: Ann has resigned") == 1);
}

TEST_CASE_METHOD(TwoAgainstAi, "A game that everyone has resigned from and left ends, and its host can delete it") {
    both_resign();
    if (GENERATE(false, true)) ann.carry_out(change([](auto& settings) { settings.set_paused(true); }));
    bob.carry_out(leave());
    CHECK(listed_state() != v1::GAME_STATE_OVER);
    ann.carry_out(leave());
    CHECK(listed_state() == v1::GAME_STATE_OVER);
    CHECK(bench.logged("over after 12 turns") == 1);
    Request request;
    request.mutable_delete_game()->set_game(1);
    CHECK(ann.refusal_of(request).empty());
    CHECK(ann.carry_out(list_games()).game_list().games().empty());
}

TEST_CASE_METHOD(TwoAgainstAi, "A game ends when the last resignation resolves with no one there") {
    ann.carry_out(change([](auto& settings) { settings.set_turn_seconds(3600); }));
    ann.end_turn({.resign = true});
    ann.carry_out(leave());
    bench.disk = Bench::Disk::slow;
    bob.send(submit(1, {.resign = true}, true));
    bob.vanish();
    bench.disk = Bench::Disk::working;
    bench.pass(std::chrono::seconds(1));
    CHECK(listed_state() == v1::GAME_STATE_OVER);
}

TEST_CASE("A game whose last player has been removed ends after the grace") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    ann.carry_out(start_alone(short_game(5)));
    Guest& manager = bench.connect();
    manager.greet("", "manager", "", Bench::manager_key);
    Request request;
    request.mutable_manage()->set_remove(ann.id);
    manager.carry_out(request);
    bench.pass(std::chrono::seconds(61));
    CHECK(bench.logged("over after 5 turns") == 1);
}

TEST_CASE_METHOD(TwoAgainstAi, "The fog stays while any player is in the game, even an absent one") {
    CHECK_THAT(ann.refusal_of(ask_to_watch_to_end(false)), mentions("who is out"));
    ann.end_turn({.resign = true});
    bob.end_turn();
    bob.vanish();
    bench.pass(std::chrono::seconds(62));
    REQUIRE(ann.seat(1).stand_in());
    CHECK_THAT(ann.refusal_of(ask_to_watch_to_end(GENERATE(false, true))), mentions("still in the game"));
    CHECK(ann.view().seat == SeatId{0});
    ann.carry_out(leave());
    bench.pass(std::chrono::hours(1));
    CHECK(listed_state() == v1::GAME_STATE_PLAYING);
}

TEST_CASE_METHOD(TwoAgainstAi, "Once no player is left, one who is out may see everything, which closes the seats") {
    both_resign();
    Guest& cat = bench.join("Cat");
    cat.carry_out(enter(1));
    ann.carry_out(ask_to_watch_to_end(false));
    CHECK(ann.view().stars.size() == ann.view().star_count);
    CHECK(cat.view().stars.empty());
    CHECK(bob.info.seats_closed());
    CHECK_FALSE(ann.refusal_of(grant(cat.id, 2)).empty());
    CHECK_THAT(cat.refusal_of(take_seat(2)), mentions("closed"));

    bench.crash();
    Guest& back = bench.join("Ann");
    back.carry_out(enter(1));
    CHECK_FALSE(back.view().seat);
    CHECK_THAT(bench.join("Dan").refusal_of(enter(1)), mentions("no seat for you"));
    bench.pass(std::chrono::seconds(1));
    CHECK(back.turn->turn() == 3);

    back.carry_out(ask_to_watch_to_end(true));
    CHECK(back.turn->over());
    CHECK(back.view().outcome.value().turns == 12);
}

}  // namespace
}  // namespace brawl::test
