#include "tests/server/host/pair.hpp"
#include "tests/support/catch.hpp"
#include "tests/visitor/days.hpp"

namespace brawl::test {
namespace {

using namespace std::chrono_literals;
using Kind = alerts::Alert::Kind;

constexpr bool with_webhook = true;

std::vector<Kind> take_kinds(Bench& bench) {
    std::vector<Kind> kinds;
    for (const alerts::Alert& alert : std::exchange(bench.posted, {})) kinds.push_back(alert.kind);
    return kinds;
}

TEST_CASE("A game for tonight posts nothing") {
    Pair game(timer_of(60s), with_webhook);
    game.bench.pass(10min);
    CHECK(game.ann.turn->turn() > 1);
    CHECK(game.bench.posted.empty());
}

TEST_CASE("A turn and its near deadline are each posted once, whatever restarts") {
    Pair game(timer_of(24h), with_webhook);
    CHECK(take_kinds(game.bench) == std::vector{Kind::new_turn});
    game.ann.end_turn();
    Guest& bob = game.bench.connect();
    Request greeting = hello("Bob", "Bob", Bench::secret);
    greeting.mutable_hello()->set_discord_id(42);
    bob.carry_out(greeting);
    game.bench.crash();
    game.bench.pass(21h - 1s);
    CHECK(game.bench.posted.empty());

    game.bench.pass(1s);
    REQUIRE(game.bench.posted.size() == 1);
    const alerts::Alert reminder = game.bench.posted.front();
    CHECK(reminder.time_left == 3h);
    REQUIRE(reminder.people.size() == 1);
    CHECK(reminder.people.front().name == "Bob");
    CHECK(reminder.people.front().discord_id == 42);
    game.bench.crash();
    game.bench.pass(3h);
    CHECK(take_kinds(game.bench) == std::vector{Kind::near_deadline, Kind::new_turn});
}

TEST_CASE("Nothing is posted before it is on disk") {
    Pair game(timer_of(24h), with_webhook);
    game.ann.end_turn();
    game.bench.posted.clear();
    game.bench.disk = Bench::Disk::slow;
    game.bob.send(submit(1, {}, true));
    CHECK(game.bench.posted.empty());
    game.bench.disk = Bench::Disk::working;
    game.bench.work();
    CHECK(take_kinds(game.bench) == std::vector{Kind::new_turn});
}

TEST_CASE("No one is woken in quiet hours") {
    Pair game(daily_at(8h), with_webhook);
    game.bench.pass(11h);
    game.bench.posted.clear();
    game.ann.end_turn();
    game.bob.end_turn();
    game.bench.pass(8h - 1s);
    CHECK(game.bench.posted.empty());
    game.bench.pass(1s);
    CHECK(take_kinds(game.bench) == std::vector{Kind::new_turn});
    // The deadline is at getting-up time, so the reminder comes an hour before bed.
    game.bench.pass(14h);
    REQUIRE(game.bench.posted.size() == 1);
    CHECK(game.bench.posted.front().time_left == 10h);
}

TEST_CASE("Friends who play many turns together get a few posts, and one when someone has gone") {
    Pair game(timer_of(24h), with_webhook);
    for (int turn = 0; turn < 12; ++turn) {
        game.ann.end_turn();
        game.bob.end_turn();
    }
    CHECK(take_kinds(game.bench).size() == 5);
    game.bob.vanish();
    REQUIRE(game.bench.posted.size() == 1);
    CHECK(game.bench.posted.front().turn == 13);
}

TEST_CASE("Those awaited are told once when a holiday or a pause ends") {
    Pair game(timer_of(24h), with_webhook);
    game.bob.vanish();
    game.bench.posted.clear();
    game.ann.carry_out(change(timer_of(0s)));
    game.bench.pass(72h);
    CHECK(game.bench.posted.empty());

    Guest& ann = come_back(game.bench, "Ann");
    ann.carry_out(change(timer_of(24h)));
    ann.carry_out(change(timer_of(8h)));
    game.bench.pass(1h);
    REQUIRE(game.bench.posted.size() == 1);
    CHECK(game.bench.posted.front().time_left == 8h - 2min);

    game.bench.posted.clear();
    ann.carry_out(pausing(true));
    ann.carry_out(pausing(false));
    game.bench.crash();
    game.bench.pass(1h);
    CHECK(take_kinds(game.bench) == std::vector{Kind::near_deadline});
}

TEST_CASE("Someone who is given a seat in their absence is mentioned") {
    Pair game(kind_of_game(true), with_webhook);
    Guest& cat = game.bench.connect();
    Request greeting = hello("Cat", "Cat", Bench::secret);
    greeting.mutable_hello()->set_discord_id(42);
    cat.carry_out(greeting);
    const std::uint64_t id = cat.id;
    cat.carry_out(enter(1));
    cat.vanish();
    game.bench.posted.clear();
    game.ann.carry_out(grant(id, 2));
    game.bench.pass(1h);
    REQUIRE(game.bench.posted.size() == 1);
    CHECK(game.bench.posted.front().people.back().name == "Cat");
    CHECK(game.bench.posted.front().people.back().discord_id == 42);
}

TEST_CASE("A request for a seat and the end are posted") {
    Pair game(
        [](v1::ChangeSettings& settings) {
            short_game(1)(settings);
            settings.set_over_days(true);
        },
        with_webhook);
    game.bench.posted.clear();
    come_back(game.bench, "Cat").vanish();
    come_back(game.bench, "Cat");
    game.ann.end_turn();
    game.bob.end_turn();
    game.bench.crash();
    come_back(game.bench, "Ann");
    REQUIRE(game.bench.posted.size() == 2);
    CHECK(game.bench.posted[0].asker == "Cat");
    CHECK(game.bench.posted[0].people.at(0).name == "Ann");
    CHECK(game.bench.posted[1].kind == Kind::game_over);
    CHECK(game.bench.posted[1].turn == 1);
    CHECK(std::cmp_equal(game.bench.posted[1].people.size(), listed(game.bench.join("Bob"), 1).winners_size()));
}

}  // namespace
}  // namespace brawl::test
