#include "client/session/review/chronicle.hpp"

#include "shared/game/odds.hpp"
#include "shared/game/ruleset_file.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

View view_with_stars(Turn turn, std::initializer_list<int> stars) {
    View view{.rules = built_in_ruleset("blitz").value(), .turn = turn};
    for (const int owned : stars) view.seats.push_back({.stars = owned, .out = owned == 0});
    return view;
}

TEST_CASE("axis steps are round and cover the figures") {
    CHECK(round_step(0, 5) == 1);
    CHECK(round_step(42, 5) == 10);
    CHECK(round_step(51, 5) == 20);
    CHECK(round_step(14'570, 4) == 5000);
}

TEST_CASE("standings put winners first, share level places, and rank those who lasted longer") {
    View last = view_with_stars(3, {0, 9, 0, 2, 9});
    last.outcome = Outcome{};
    last.outcome->winners.add(SeatId{3});
    const Views views{std::make_shared<View>(view_with_stars(1, {1, 1, 1, 1, 1})),
                      std::make_shared<View>(view_with_stars(2, {0, 1, 1, 1, 1})), std::make_shared<View>(last)};
    std::vector<std::array<int, 3>> rows;
    for (const Standing& row : standings_of(views)) rows.push_back({static_cast<int>(row.seat), row.place, row.out});
    CHECK(rows == decltype(rows){{3, 1, 0}, {1, 2, 0}, {4, 2, 0}, {2, 4, 2}, {0, 5, 1}});
}

TEST_CASE("luck sets wins against the odds, and the decisive battles are the costliest between seats") {
    View view = view_with_stars(5, {1, 1});
    const auto add_battle = [&](int wasps, std::optional<SeatId> defender) {
        const Force force = plain_force({{wasps}}, 60);
        const Round round{.attacker = {.destroyed = force.ships}};
        view.report.battles.push_back(
            {.defender = defender, .battle = {force, force, {}, {round}, BattleResult::captured}});
        return battle_odds(*view.rules, force, force).win;
    };
    double against_seat = add_battle(2, SeatId{1});
    against_seat += add_battle(8, SeatId{1});
    const double against_neutral = add_battle(12, std::nullopt);
    const Chronicle chronicle = chronicle_of({std::make_shared<View>(view)}, 1);
    CHECK(chronicle.luck[0].won == 3);
    CHECK(chronicle.luck[0].expected == test::Approx(against_seat + against_neutral));
    CHECK(chronicle.luck[1].won == 0);
    CHECK(chronicle.luck[1].expected == test::Approx(2 - against_seat));
    REQUIRE(chronicle.battles.size() == 1);
    CHECK(chronicle.battles[0].ships_lost == 8);
    CHECK(chronicle.battles[0].turn == 4);
}

}  // namespace
}  // namespace brawl::client
