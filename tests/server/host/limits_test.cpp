#include "shared/game/embedded.hpp"
#include "shared/wire/frame.hpp"
#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

TEST_CASE("Chat past its rate is refused until time has passed") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    ann.carry_out(open_lobby());
    for (int line = 0; line < 20; ++line) ann.carry_out(say("hello"));
    CHECK_THAT(ann.refusal_of(say("hello")), mentions("too fast"));
    bench.pass(std::chrono::seconds(1));
    CHECK(ann.refusal_of(say("hello")).empty());
}

TEST_CASE("Passwords cannot be guessed quickly, even over new connections") {
    Bench bench;
    bench.join("Ann").carry_out(open_lobby([](auto& settings) { settings.set_password("owl"); }));
    for (int guess = 0; guess < 20; ++guess) {
        CHECK_THAT(bench.join("Eve").refusal_of(enter(1, "cat")), mentions("not the password"));
    }
    CHECK_THAT(bench.join("Eve").refusal_of(enter(1, "owl")), mentions("Too many"));
    bench.pass(std::chrono::seconds(1));
    CHECK(bench.join("Bob").refusal_of(enter(1, "owl")).empty());
}

TEST_CASE("A player who never pauses is within the message rate") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    Guest& bob = bench.join("Bob");
    start_together({&ann, &bob}, [](auto& settings) {
        settings.set_seats(2);
        settings.set_ruleset("classic");
    });
    for (std::uint32_t turn = 1; turn < 200; ++turn) {
        for (int draft = 0; draft < 4; ++draft) ann.carry_out(submit(turn, {}, false));
        ann.end_turn();
        bob.end_turn();
    }
    CHECK(ann.turn->turn() == 200);
}

TEST_CASE("A change that has the lobby's map checked again counts as more messages") {
    const auto changes_allowed = [](std::string_view map) {
        Bench bench;
        Guest& ann = bench.join("Ann");
        ann.carry_out(open_lobby([&](auto& settings) { settings.set_map_toml(std::string(map)); }));
        int count = 0;
        while (ann.ask(change([](auto& settings) { settings.set_layout(""); })).has_done()) ++count;
        return count;
    };
    CHECK(changes_allowed(built_in_maps()[0].text) < changes_allowed(""));
}

TEST_CASE("A game keeps its latest 500 lines of chat") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    ann.carry_out(open_lobby());
    for (int line = 1; line <= 510; ++line) {
        ann.carry_out(say(std::to_string(line)));
        bench.pass(std::chrono::seconds(1));
    }
    bench.crash();
    Guest& again = bench.join("Ann");
    again.carry_out(enter(1));
    REQUIRE(again.chat.size() == 500);
    CHECK(again.chat.front().text() == "11");
}

TEST_CASE("A frame full of empty messages is refused, and the largest real orders are read") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    Request request = submit(1, {}, false);
    for (int move = 0; move < 500'000; ++move) request.mutable_submit_orders()->mutable_orders()->add_moves();
    ann.transmit(wire::frame_of(request));
    CHECK_THAT(ann.unnumbered_refusal, mentions("too large"));

    Ships ships;
    ships.count.fill(1000);
    const Orders largest{.moves = std::vector(max_moves, Move{.ships = ships}),
                         .splits = std::vector<SplitOrder>(max_stars),
                         .rallies = std::vector<RallyOrder>(max_stars),
                         .frontier = {.builds = std::vector<Build>(2 * max_stars),
                                      .scraps = std::vector(max_stars, Scrap{.ships = ships})}};
    CHECK_THAT(ann.refusal_of(submit(1, largest, false)), mentions("not in a game"));
}

}  // namespace
}  // namespace brawl::test
