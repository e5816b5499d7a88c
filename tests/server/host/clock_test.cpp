#include "tests/server/host/pair.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

using namespace std::chrono_literals;

TEST_CASE("The host can pause the timer and change it in mid-turn") {
    Pair game(timer_of(60s));
    game.bench.pass(20s);
    CHECK_THAT(game.bob.refusal_of(pausing(true)), mentions("host"));
    game.ann.carry_out(pausing(true));
    game.bench.pass(1h);
    CHECK(game.bob.info.state() == v1::GAME_STATE_PAUSED);
    game.ann.carry_out(pausing(false));
    CHECK(game.bob.info.ms_left() == 40'000);
    game.ann.carry_out(change(timer_of(10s)));
    game.bench.pass(9999ms);
    CHECK(game.bob.turn->turn() == 1);
    game.bench.pass(1ms);
    CHECK(game.bob.turn->turn() == 2);
    CHECK_THAT(game.ann.refusal_of(change(timer_of(9s))), mentions("10 seconds to 7 days"));
    CHECK_THAT(game.ann.refusal_of(change(timer_of(7 * 24h + 1s))), mentions("10 seconds to 7 days"));
}

TEST_CASE("A paused game saves orders but resolves no turn") {
    Pair game;
    game.ann.carry_out(pausing(true));
    game.ann.end_turn();
    game.bob.end_turn();
    CHECK(game.ann.turn->turn() == 1);
    game.ann.carry_out(pausing(false));
    CHECK(game.ann.turn->turn() == 2);
}

TEST_CASE("A live game with no one present waits, and holds the break against no one") {
    Pair game(timer_of(120s));
    game.ann.vanish();
    game.bob.vanish();
    const auto batches = game.bench.batches;
    game.bench.pass(48h);
    CHECK(game.bench.batches == batches);
    Guest& ann = come_back(game.bench, "Ann");
    CHECK(ann.turn->turn() == 1);
    CHECK(ann.info.ms_left() == 120'000);
    game.bench.pass(59s);
    CHECK_FALSE(ann.seat(1).stand_in());
    game.bench.pass(1s);
    CHECK(ann.seat(1).stand_in());
}

TEST_CASE("A spectator does not keep a game going") {
    Pair game(timer_of(10s));
    Guest& cat = game.bench.join("Cat");
    cat.carry_out(watch(1));
    game.ann.vanish();
    game.bob.vanish();
    game.bench.pass(1h);
    CHECK(cat.turn->turn() == 1);
}

TEST_CASE("A game over days goes on unattended, and an AI stands in only after missed deadlines") {
    Pair game(timer_of(24h));
    game.bob.vanish();
    game.ann.end_turn();
    game.bench.pass(24h);
    CHECK(game.ann.turn->turn() == 2);
    CHECK_FALSE(game.ann.seat(1).stand_in());
    game.ann.end_turn();
    game.bench.pass(24h);
    CHECK(game.ann.seat(1).stand_in());
    game.ann.end_turn();
    CHECK(game.ann.turn->turn() == 4);

    game.ann.vanish();
    game.bench.pass(5 * 24h);
    Guest& bob = come_back(game.bench, "Bob");
    CHECK(bob.turn->turn() == 9);
    CHECK_FALSE(bob.seat(1).stand_in());
    CHECK(bob.seat(0).stand_in());
    CHECK(bob.info.host() == bob.id);
}

TEST_CASE("Downtime never costs a turn") {
    SECTION("a game over days has the time that it had") {
        Pair game(timer_of(24h));
        game.bench.pass(20h);
        game.bench.crash(30 * 24h);
        Guest& ann = come_back(game.bench, "Ann");
        CHECK(ann.turn->turn() == 1);
        CHECK(ann.info.ms_left() >= host::Time(4h).count());
        CHECK(ann.info.ms_left() <= host::Time(4h + 10min).count());
    }
    SECTION("a live turn that was about to end starts its timer again") {
        Pair game(timer_of(30s));
        game.bench.pass(29s);
        game.ann.end_turn();
        game.bench.crash(1h);
        CHECK(come_back(game.bench, "Bob").info.ms_left() == 30'000);
    }
    SECTION("the clock stands while the disk is full") {
        Pair game(timer_of(30s));
        game.bench.disk = Bench::Disk::full;
        game.ann.send(submit(1, {}, true));
        game.bench.pass(1h);
        game.bench.disk = Bench::Disk::working;
        game.bench.pass(29s);
        CHECK(game.bob.turn->turn() == 1);
        game.bench.pass(1s);
        CHECK(game.bob.turn->turn() == 2);
    }
}

TEST_CASE("Nothing is acknowledged or shown before it is on disk") {
    Pair game;
    game.ann.end_turn();
    game.bench.disk = Bench::Disk::slow;
    const auto request = game.bob.send(submit(1, {}, true));
    game.bench.pass(1s);
    CHECK_FALSE(game.bob.answers.contains(request));
    CHECK(game.ann.turn->turn() == 1);

    SECTION("and then it is") {
        game.bench.disk = Bench::Disk::working;
        game.bench.work();
        CHECK(game.bob.answers.at(request).has_orders_saved());
        CHECK(game.ann.turn->turn() == 2);
    }
    SECTION("so a crash takes back nothing that was told") {
        game.bench.crash();
        CHECK(come_back(game.bench, "Ann").turn->ready());
        CHECK_FALSE(come_back(game.bench, "Bob").turn->ready());
    }
}

TEST_CASE("What a player drafted counts in the turn that a stand-in takes over") {
    Pair game;
    game.bob.carry_out(submit(1, tagged_orders(game.bob.view(), 77), false));
    game.bob.vanish();
    game.ann.end_turn();
    game.bench.pass(60s);
    const View view = come_back(game.bench, "Bob").view();
    CHECK(view.turn == 2);
    CHECK(view.empire.holdings[view.home].rally.keep == 77);
}

TEST_CASE("A game of AI seats keeps its pace, and runs only while it is watched") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    ann.carry_out(watch_ai_game());
    bench.pass(3s);
    CHECK(ann.turn->turn() == 4);
    ann.carry_out(change([](auto& settings) { settings.set_pace_ms(100); }));
    bench.pass(300ms);
    CHECK(ann.turn->turn() == 7);
    ann.carry_out(pausing(true));
    bench.pass(1s);
    CHECK(ann.turn->turn() == 7);
    ann.carry_out(pausing(false));
    const auto turn = ann.turn->turn();
    ann.vanish();
    bench.pass(1h);
    CHECK(come_back(bench, "Ann").turn->turn() == turn);
}

TEST_CASE("A server that only lists games runs no clock") {
    const bool timers_run = GENERATE(false, true);
    Bench bench({.timers_run = timers_run});
    Guest& ann = bench.join("Ann");
    ann.carry_out(start_alone([](auto& settings) { settings.set_turn_seconds(3600); }));
    ann.await_turn(1);
    bench.pass(std::chrono::minutes(90));
    ann.catch_up();
    CHECK(ann.info.turn() == (timers_run ? 2U : 1U));
}

}  // namespace
}  // namespace brawl::test
