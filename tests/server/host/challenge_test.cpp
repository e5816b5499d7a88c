#include "server/record/verify.hpp"
#include "tests/server/challenge/small_challenge.hpp"
#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

Request start_challenge(const std::string& name) {
    Request request;
    request.mutable_create_game()->set_challenge(name);
    return request;
}

void play_solution(Guest& player, const challenge::Challenge& set, Turn until) {
    std::string memory;
    while (player.view().turn < until && !player.view().outcome) {
        player.end_turn(challenge::follow(set.solution, player.view(), 0, memory).orders);
    }
}

TEST_CASE("A challenge is played on a server, outlives a crash, and its replay verifies", "[challenge]") {
    const auto set = or_fail(challenge::built_in_challenge("the-open-door"));
    Bench bench;
    Guest& first = bench.join("Ann");
    const std::uint64_t game = first.carry_out(start_challenge("The Open Door")).entered().game();
    first.await_turn(1);
    CHECK(first.info.settings().challenge() == "the-open-door");
    CHECK(first.seat(1).name() == "Admiral Vane");
    play_solution(first, *set, 2);

    bench.crash();
    Guest& ann = bench.join("Ann");
    ann.carry_out(enter(game));
    ann.await_turn(2);
    CHECK(ann.rules.challenge_toml() == set->text);
    play_solution(ann, *set, 3);
    // The admiral's written orders have seen that Lantern is empty.
    CHECK(std::ranges::count(ann.view().fleets, 50, [](const FleetView& fleet) { return fleet.ships.total(); }) == 1);
    play_solution(ann, *set, 100);
    CHECK(ann.view().outcome == Outcome{Ending::goal, SeatSet::of(challenger), 12});

    const auto replay = wire::Replay::open(ann.carry_out(replay_from(0)).replay_part().data());
    CHECK(record::verify(or_fail(replay)).fault.empty());
    Request rematch;
    rematch.mutable_rematch();
    CHECK(ann.refusal_of(rematch).contains("no rematch"));
}

TEST_CASE("A player's own challenge is checked by the server", "[challenge]") {
    Bench bench;
    Guest& wolf = bench.join("Wolf");
    CHECK(wolf.refusal_of(start_challenge("nonesuch")).contains("No built-in challenge"));
    CHECK(wolf.refusal_of(start_alone([](auto& settings) { settings.set_ruleset_toml("goal.until = 1"); }))
              .contains("no goal"));

    Request own;
    own.mutable_create_game()->set_ai_only(true);
    own.mutable_create_game()->set_challenge_toml(small_with("wasp = 60", "wisp = 60"));
    CHECK(wolf.refusal_of(own).starts_with("challenge:9: "));
    own.mutable_create_game()->set_challenge_toml(std::string(small_challenge));
    wolf.carry_out(own);
    wolf.await_turn(1);
    CHECK(wolf.info.settings().challenge() == parsed(small_challenge)->id);
    CHECK(wolf.view().seat == challenger);
    CHECK(wolf.seat(0).name() != wolf.seat(1).name());
}

}  // namespace
}  // namespace brawl::test
