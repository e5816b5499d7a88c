#include <set>

#include "server/challenge/start.hpp"
#include "server/challenge/trial.hpp"
#include "server/record/replay_writer.hpp"
#include "server/record/state_codec.hpp"
#include "server/record/verify.hpp"
#include "shared/game/refusal.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

using challenge::built_in_challenges;
using challenge::ChallengePtr;

TEST_CASE("Each built-in challenge is solved for gold, and neither by passing nor without its idea") {
    for (const ChallengePtr& set : built_in_challenges()) {
        INFO(set->id);
        const challenge::Trial trial = or_fail(challenge::try_challenge(*set, 100));
        CAPTURE(trial.faults);
        CHECK(trial.faults.empty());
        REQUIRE(trial.solution);
        CHECK(trial.solution->golds >= 95);
        CHECK(trial.passing.wins == 0);
        CHECK(!trial.wrong_ways.empty());
    }
}

TEST_CASE("The built-in challenges are whole, and teach each ruleset") {
    std::set<std::string> ids;
    std::set<std::string> rulesets;
    for (const ChallengePtr& set : built_in_challenges()) {
        INFO(set->id);
        CHECK(ids.insert(set->id).second);
        rulesets.insert(set->ruleset);
        CHECK(challenge::built_in_challenge(" " + set->name()) == set);
        CHECK(!(set->story.empty() || set->epilogue.empty() || set->idea.empty() || set->chapter.empty()));
        CHECK(set->hints.size() == 3);
        CHECK((set->par[0] < set->par[1] && set->par[1] < set->par[2]));
    }
    CHECK(ids.size() >= 12);
    CHECK(rulesets == std::set<std::string>{"blitz", "frontier", "odyssey"});
}

TEST_CASE("A built-in challenge's start is stored whole, and its replay verifies") {
    for (const ChallengePtr& set : built_in_challenges()) {
        INFO(set->id);
        const engine::GameState start = or_fail(challenge::start_of(*set, key_from(1)));
        const auto stored =
            record::decode_state(record::encode_state(start), {start.rules, start.galaxy, start.dice_key});
        CHECK(or_fail(stored) == start);

        record::ReplayWriter writer(start, set->name(), std::vector<std::string>(start.seats.size(), "Someone"));
        const auto won = or_fail(challenge::play(*set, set->solution, 1, [&](const auto& after, auto planned) {
            std::vector<Orders> orders;
            orders.reserve(planned.size());
            for (const challenge::PlannedTurn& turn : planned) orders.push_back(turn.orders);
            writer.add_turn(orders, after);
        }));
        const auto verdict = record::verify(or_fail(wire::Replay::open(writer.finish())));
        CAPTURE(verdict.fault);
        CHECK(verdict.fault.empty());
        CHECK(won == verdict.turns);
    }
}

}  // namespace
}  // namespace brawl::test
