#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

TEST_CASE("The log says who came, who was refused and why, and who won") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    ann.carry_out(open_lobby([](auto& settings) {
        settings.set_seats(2);
        settings.set_password("owl");
    }));
    CHECK(bench.logged(fmt::format("Ann (player {}) at 192.0.2.1 has connected", ann.id)) == 1);

    bench.connect().greet("Bob\n\x1b[2J", "Bob", "an old secret");
    CHECK(bench.logged("at 192.0.2.1 was refused: The invite's secret is wrong") == 1);
    Guest& bob = bench.join("Bob");
    CHECK_FALSE(bob.refusal_of(enter(1, "cat")).empty());
    CHECK(bench.logged("could not enter game 1: That is not the password.") == 1);

    bob.carry_out(enter(1, "owl"));
    bob.carry_out(mark_ready());
    ann.carry_out(start());
    ann.end_turn();
    bob.end_turn({.resign = true});
    bob.vanish();
    CHECK(bench.logged("game 1: Bob has resigned") == 1);
    CHECK(bench.logged("game 1: over after 1 turns, won by Ann") == 1);
    CHECK(bench.logged("has disconnected") == 1);
    for (const char* unwanted : {"\n", "\x1b", "an old secret", "owl"}) CHECK(bench.logged(unwanted) == 0);
}

TEST_CASE("A flood of refusals takes a few lines of the log, and hides no friend") {
    Bench bench;
    for (int attempt = 0; attempt < 500; ++attempt) bench.connect().greet("Eve", "Eve", "a guess");
    bench.join("Ann");
    CHECK(bench.logged("Ann") == 1);
    CHECK(bench.lines_logged.size() == 21);
    bench.pass(std::chrono::minutes(1));
    CHECK(bench.lines_logged.back() == "Lines about refused connections left out of the last minute: 480.");
    bench.connect().greet("Bob", "Bob", "an old secret");
    CHECK(bench.logged("\"Bob\"") == 1);
}

TEST_CASE("A player is seen when they come, while they stay and when they go") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    store::PlayerRow row = bench.database().player(ann.id).value();
    const std::int64_t came = std::exchange(row.last_seen, 1);
    CHECK(came > 1);
    store::Batch long_ago;
    long_ago.players[row.id] = row;
    bench.database().write(long_ago);

    SECTION("coming") {
        bench.join("Ann");
    }
    SECTION("staying") {
        bench.pass(std::chrono::minutes(15));
        ann.catch_up();
    }
    SECTION("going") {
        ann.vanish();
    }
    CHECK(bench.database().player(ann.id).value().last_seen >= came);
}

}  // namespace
}  // namespace brawl::test
