#include "server/challenge/start.hpp"
#include "server/challenge/trial.hpp"
#include "server/engine/views.hpp"
#include "tests/server/challenge/small_challenge.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

Outcome outcome_of(const std::string& text) {
    const auto set = parsed(text);
    Outcome outcome;
    or_fail(challenge::play(*set, set->solution, 1,
                            [&](const engine::GameState& after, auto) { outcome = after.outcome.value_or(outcome); }));
    return outcome;
}

Outcome won(Turn turn, Ending ending = Ending::goal) {
    return {ending, SeatSet::of(challenger), turn};
}

const std::string raid = "fleets = [{ from = 'Den', to = 'Farm', ships = { wasp = 9 }, arrive = 3 }]\n[[rivals]]";

challenge::PlannedTurn first_orders(std::string_view steps) {
    const auto set = parsed(with(small_with("{ turn = 1, from = \"Home\", to = \"Den\" }", steps), "owner = 1",
                                 "owner = 1, ships = { wasp = 1, bee = 2 }"));
    std::string memory;
    return challenge::follow(set->solution, view_for(or_fail(challenge::start_of(*set, {})), challenger), 0, memory);
}

TEST_CASE("A challenge ends by its goal and by nothing else") {
    const auto with_goal = [](std::string_view goal) { return small_with("take = [\"Den\"]", goal); };
    CHECK(outcome_of(std::string(small_challenge)) == won(3));
    CHECK(outcome_of(with_goal("stars = 3")) == won(3));
    CHECK(outcome_of(with_goal("defeat = [2]")) == won(3));
    CHECK(outcome_of(with_goal("take = 'Den', until = 4")) == won(4));
    CHECK(outcome_of(with_goal("")) == won(3, Ending::conquest));
    // The rival is out and the player has three stars of four, but that was not the goal.
    CHECK(outcome_of(with_goal("take = 'Moor'")) == Outcome{Ending::turn_limit, {}, 9});
    // To lead at the limit is no win.
    CHECK(outcome_of(with(with_goal(""), "turn = 1", "turn = 9")) ==
          Outcome{Ending::turn_limit, SeatSet::of(SeatId{1}), 9});
    // A star that must be kept outweighs a goal that is met in the same turn.
    CHECK(outcome_of(with(with_goal("take = 'Den', keep = 'Farm'"), "[[rivals]]", raid)) ==
          Outcome{Ending::goal, SeatSet::of(SeatId{1}), 3});
}

TEST_CASE("A medal goes by the turn of the win") {
    using enum challenge::Medal;
    const challenge::Par par{4, 6, 9};
    CHECK(challenge::medal_for(par, 4) == gold);
    CHECK(challenge::medal_for(par, 5) == silver);
    CHECK(challenge::medal_for(par, 9) == bronze);
    CHECK(!challenge::medal_for(par, 10));
}

TEST_CASE("A challenge begins with the forces of its file") {
    std::string text =
        small_with("[[rivals]]", with(raid, "[[", "[player]\ngold = 77\nore = 2\nlevel = 2\ngarrisons = true\n[["));
    text = with(text, "home = 2,", "home = 2, minefields = 1, fortresses = 2,");
    const View view = view_for(or_fail(challenge::start_of(*parsed(text), {})), challenger);
    CHECK(view.empire.holdings.size() == 2);
    CHECK(view.empire.holdings[view.home].ships().total() == 60);
    CHECK((view.empire.gold == 77 * one_point && view.empire.ore == 2 * one_ton && view[challenger].level == 2));
    CHECK((view.empire.garrisons && view.empire.debt == 0));
    CHECK(challenge::star_named(view, "Den")->fortresses == 2);
    CHECK(challenge::star_named(view, "Moor")->body.relic == Relic::none);
    REQUIRE(view.fleets.size() == 1);
    CHECK((view.fleets[0].arrival == 3 && view.fleets[0].target == challenge::star_named(view, "Farm")->id));
}

TEST_CASE("An uncharted challenge shows the player only what is in scan") {
    const std::string text = small_with("\"frontier\"", "{ galaxy.scan = 5 }");
    const auto stars_seen = [](const std::string& file) {
        return view_for(or_fail(challenge::start_of(*parsed(file), {})), challenger).stars.size();
    };
    CHECK(stars_seen(text) == 4);
    CHECK(stars_seen("charted = false\n" + text) == 2);
}

TEST_CASE("Written orders take what is there, arrive together, and wait for their odds") {
    const Orders joint = first_orders("{ turn = 1, from = ['Home', 'Farm'], to = 'Den', leave = 1 }").orders;
    REQUIRE(joint.moves.size() == 2);
    CHECK((joint.moves[0].ships.total() == 59 && joint.moves[0].delay == 3));
    CHECK((joint.moves[1].ships == Ships{{1, 1}} && joint.moves[1].delay == 0));
    CHECK(first_orders("{ turn = 1, from = 'Home', to = 'Den', arrive = 7 }").orders.moves.at(0).delay == 4);
    CHECK(first_orders("{ turn = 1, from = 'Farm', to = 'Den', ships = { wasp = 9 } }").orders.moves.at(0).ships ==
          Ships{{1}});

    const challenge::PlannedTurn picky = first_orders(
        "{ turn = 1, from = 'Farm', to = 'Den', chance = 99 },\n{ turn = 1, build = 'fortress', at = 'Home' },\n"
        "{ turn = 1, from = 'Home', to = 'Den', chance = 99 }");
    CHECK(picky.orders.moves.size() == 1);
    REQUIRE(picky.skipped.size() == 2);
    CHECK((picky.skipped[0].line == 18 && picky.skipped[0].cause.starts_with("The odds at Den")));
    CHECK((picky.skipped[1].line == 19 && picky.skipped[1].cause == "That needs 1800 more gold"));
}

TEST_CASE("A bot takes over when the written orders end") {
    const auto set = parsed(small_with("[solution]\norders = [{ turn = 1, from = \"Home\", to = \"Den\" }]",
                                       "[solution]\nai = 'captain'\norders = [{ turn = 2, rally = 'Farm' }]"));
    std::vector<std::size_t> moves;
    or_fail(challenge::play(*set, set->solution, 1,
                            [&](const auto&, auto planned) { moves.push_back(planned[0].orders.moves.size()); }));
    CHECK((moves.at(0) == 0 && moves.at(1) == 0 && std::ranges::max(moves) > 0));
}

TEST_CASE("A trial tells of a slow solution, a win by passing and a wrong way that works") {
    const auto faults = [](const std::string& text) {
        return or_fail(challenge::try_challenge(*parsed(text), 4)).faults;
    };
    using Faults = std::vector<std::string>;
    CHECK(faults(std::string(small_challenge)).empty());
    CHECK(faults(small_with("turn = 1", "turn = 3")) == Faults{"The solution reaches gold in only 0 of 4 games."});
    CHECK(faults(small_with("take = [\"Den\"]", "until = 2")) == Faults{"Passing every turn wins 4 of 4 games."});
    CHECK(faults(small_with("[solution]", "[[wrong_ways]]\nname = 'rush'")) ==
          Faults{"The wrong way \"rush\" reaches gold in 4 of 4 games."});
}

}  // namespace
}  // namespace brawl::test
