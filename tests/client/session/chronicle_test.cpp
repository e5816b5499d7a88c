#include "shared/game/chronicle.hpp"

#include "client/session/review/measures.hpp"
#include "client/session/review/standings.hpp"
#include "proto/chronicle.pb.h"
#include "shared/game/odds.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/wire/chronicle_codec.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

View view_with_stars(Turn turn, std::initializer_list<int> stars) {
    static const RulesetPtr rules = built_in_ruleset("blitz").value();
    View view{.rules = rules, .turn = turn};
    for (const int owned : stars) {
        view.seats.push_back({.stars = owned, .out = owned == 0, .strength = Strength{owned * one_point, owned}});
    }
    return view;
}

/// Seat 0 attacks with as many wasps as defend, and all of the defenders die. Gives its chance.
double add_battle(View& view, int wasps, std::optional<SeatId> defender, BattleResult result = BattleResult::captured) {
    const Force force = plain_force({{wasps}}, 60);
    const Round round{.attacker = {.destroyed = force.ships}};
    view.report.battles.push_back(
        {.defender = defender, .battle = {.attacker = force, .defender = force, .rounds = {round}, .result = result}});
    return battle_odds(*view.rules, force, force).win;
}

Chronicle chronicle_from(std::initializer_list<View> views) {
    ChronicleWriter writer;
    for (const View& view : views) writer.add(view);
    return writer.chronicle();
}

TEST_CASE("axis steps are round and cover the figures") {
    CHECK(round_step(0, 5) == 1);
    CHECK(round_step(42, 5) == 10);
    CHECK(round_step(51, 5) == 20);
    CHECK(round_step(14'570, 4) == 5000);
}

TEST_CASE("standings put winners first, share level places, and rank those who lasted longer") {
    View last = view_with_stars(3, {0, 9, 0, 2, 9});
    last.outcome = Outcome{.winners = SeatSet::of(SeatId{3})};
    const Chronicle chronicle =
        chronicle_from({view_with_stars(1, {1, 1, 1, 1, 1}), view_with_stars(2, {0, 1, 1, 1, 1}), last});
    std::vector<std::array<int, 3>> rows;
    for (const Standing& row : standings_of(last, &chronicle)) {
        rows.push_back({static_cast<int>(row.seat), row.place, row.out_in_turn});
    }
    CHECK(rows == decltype(rows){{3, 1, 0}, {1, 2, 0}, {4, 2, 0}, {2, 4, 2}, {0, 5, 1}});
}

TEST_CASE("luck sets wins against the odds") {
    View view = view_with_stars(5, {1, 1});
    double against_seat = add_battle(view, 2, SeatId{1});
    against_seat += add_battle(view, 8, SeatId{1});
    const double against_neutral = add_battle(view, 8, std::nullopt);
    const Chronicle chronicle = chronicle_from({view});
    CHECK(chronicle.seats[0].battles_won == 3);
    CHECK(chronicle.seats[0].expected_wins == test::Approx(against_seat + against_neutral));
    CHECK(chronicle.seats[1].battles_won == 0);
    CHECK(chronicle.seats[1].expected_wins == test::Approx(2 - against_seat));
}

TEST_CASE("a battle that ends in the opening volley counts, with the ships that it cost") {
    View view = view_with_stars(5, {1, 1});
    add_battle(view, 7, SeatId{1});
    Battle& battle = view.report.battles.back().battle;
    battle.opening = battle.rounds.front();
    battle.rounds.clear();
    const Chronicle chronicle = chronicle_from({view});
    CHECK(chronicle.seats[0].battles_won == 1);
    REQUIRE(chronicle.decisive.size() == 1);
    CHECK(chronicle.decisive.front().ships_destroyed == 7);
}

TEST_CASE("luck over very many battles stays close to the true odds, and a decisive battle has its own") {
    ChronicleWriter writer;
    double expected = 0;
    double last = 0;
    for (Turn turn = 1; turn <= 500; ++turn) {
        View view = view_with_stars(turn, {1, 1});
        expected += last = add_battle(view, turn == 500 ? 9 : 2 + turn % 4, SeatId{1});
        writer.add(view);
    }
    const Chronicle chronicle = writer.chronicle();
    CHECK(chronicle.seats[0].expected_wins == test::Approx(expected).margin(4));
    CHECK(chronicle.decisive.back().chance == last);
}

TEST_CASE("the decisive battles are the costliest that the winner won, or after a draw the costliest of all") {
    View view = view_with_stars(5, {1, 1});
    for (const int wasps : {9, 10, 11}) add_battle(view, wasps, SeatId{1}, BattleResult::held);
    for (const int wasps : {4, 1, 2, 3}) add_battle(view, wasps, SeatId{1});
    add_battle(view, 12, std::nullopt);
    const auto costs_if_won_by = [&](SeatSet winners) {
        view.outcome = Outcome{.winners = winners};
        std::vector<int> costs;
        for (const DecisiveBattle& battle : chronicle_from({view}).decisive) costs.push_back(battle.ships_destroyed);
        return costs;
    };
    CHECK(costs_if_won_by(SeatSet::of(SeatId{0})) == std::vector{4, 2, 3});
    CHECK(costs_if_won_by(SeatSet::of(SeatId{1})) == std::vector{9, 10, 11});
    CHECK(costs_if_won_by({}) == std::vector{9, 10, 11});
}

TEST_CASE("a graph runs from the start to the last turn played, in few points however long the game") {
    const Turn played = GENERATE(1, 40, 511, 512, 513, 4999);
    ChronicleWriter writer;
    for (Turn turn = 1; turn <= played + 1; ++turn) writer.add(view_with_stars(turn, {turn, 1}));
    const std::vector<TurnFigures> turns = writer.chronicle().turns;
    CHECK(turns.front().turn == 0);
    CHECK(turns.back().turn == played);
    CHECK(turns.back().seats[0].stars == played + 1);
    CHECK(turns.size() <= max_chronicle_turns);
    CHECK(turns.size() >= std::min<std::size_t>(played + 1, max_chronicle_turns / 2));
}

TEST_CASE("a chronicle crosses the wire whole, and one that does not fit the game is refused") {
    View last = view_with_stars(2, {5, 0});
    add_battle(last, 3, SeatId{1});
    const Chronicle chronicle = chronicle_from({view_with_stars(1, {1, 1}), last});
    v1::Chronicle message;
    wire::encode(chronicle, message);
    CHECK(wire::decode(message, 2) == chronicle);
    CHECK_FALSE(wire::decode(message, 3));
    message.mutable_decisive(0)->set_defender(2);
    CHECK_FALSE(wire::decode(message, 2));
    message.clear_decisive();
    message.mutable_seats(0)->add_ships(1);
    CHECK_FALSE(wire::decode(message, 2));
}

}  // namespace
}  // namespace brawl::client
