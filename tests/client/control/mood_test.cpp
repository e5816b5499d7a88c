#include "client/control/mood_of_game.hpp"
#include "shared/game/ruleset_file.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

TEST_CASE("The music goes from peace through tension to war, and back after a lull", "[sound]") {
    View view{.rules = built_in_ruleset("blitz").value(), .seat = SeatId{0}};
    view.seats.resize(2);
    view.stars.add({{.owner = SeatId{0}}, StarId{0}});
    view.stars.add({{}, StarId{1}});
    MoodOfGame mood;
    const auto next_turn = [&] {
        ++view.turn;
        const Mood now = mood.follow(view);
        view.fleets.clear();
        view.report = {};
        return now;
    };
    view.fleets = {{.owner = SeatId{0}, .target = StarId{1}}, {.owner = SeatId{0}, .target = StarId{0}}};
    view.report.battles = {{.star = StarId{1}, .attacker = SeatId{0}}};
    CHECK(next_turn() == Mood::peace);
    view.fleets = {{.owner = SeatId{1}, .target = StarId{0}}};
    CHECK(next_turn() == Mood::tension);
    const BattleReport clash{.star = StarId{0}, .attacker = SeatId{1}, .defender = SeatId{0}};
    view.report.battles = {clash};
    for (int turn = 0; turn < 3; ++turn) CHECK(next_turn() == Mood::war);
    CHECK(next_turn() == Mood::peace);
    view.report.battles = {clash};
    view.outcome.emplace();
    CHECK(next_turn() == Mood::peace);
}

}  // namespace
}  // namespace brawl::client
