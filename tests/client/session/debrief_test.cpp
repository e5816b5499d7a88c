#include "client/session/review/debrief.hpp"

#include <fmt/format.h>

#include "server/engine/new_game.hpp"
#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "server/record/replay_writer.hpp"
#include "shared/ai/bot.hpp"
#include "tests/client/session/small_galaxy.hpp"
#include "tests/support/catch.hpp"

using namespace brawl;
using namespace brawl::client;

namespace {

struct Debriefed : test::SmallGalaxy {
    Debriefed() { view.seats[0].strength = Strength{.ships = 20}; }

    /// Gives `orders` in this turn, after which `battle` is reported.
    void play(const std::optional<BattleReport>& battle = {}) {
        if (!std::exchange(begun, true)) finder.add(std::make_shared<const View>(view), {});
        next_turn();
        if (battle) view.report.battles.push_back(*battle);
        finder.add(std::make_shared<const View>(view), std::exchange(orders, {}));
    }
    BattleReport battle_at(StarId star, SeatId attacker, std::string_view attack, std::string_view defence,
                           BattleResult result) const {
        const SeatId defender = attacker == me ? rival : me;
        return {star,
                attacker,
                defender,
                {.attacker = force_of(view, attacker, ships(attack)),
                 .defender = force_of(view, defender, ships(defence)),
                 .result = result}};
    }

    CostFinder finder;
    bool begun = false;
};

}  // namespace

TEST_CASE_METHOD(Debriefed, "a debrief blames an attack for its odds, and never for its dice", "[debrief]") {
    orders.moves = {{vega, rigel, ships("wasp=4")}};
    const bool gamble = GENERATE(true, false);
    if (!gamble) set_ships(rigel, "wasp=1");
    play();
    play(battle_at(rigel, me, "wasp=4", gamble ? "wasp=5,bee=3" : "wasp=1", BattleResult::held));
    const std::vector<Moment> costs = finder.costs();
    REQUIRE(costs.size() == (gamble ? 1 : 0));
    if (!gamble) return;
    CHECK(costs[0].title == "An attack on Rigel at bad odds cost 4 ships");
    CHECK_THAT(costs[0].detail, test::mentions("4 ships against 8"));
    CHECK((costs[0].turn == 10 && costs[0].star == rigel && costs[0].eyes == me));
}

TEST_CASE_METHOD(Debriefed, "a debrief names help only if it was idle and could have come in time", "[debrief]") {
    const Turn arrival = GENERATE(10, 11);
    const bool busy = GENERATE(false, true);
    add_fleet(rival, "wasp=6,bee=3", vega, arrival);
    if (busy) orders.moves = {{sol, spica, ships("wasp=10,bee=6")}};
    if (arrival == 11) play();
    play(battle_at(vega, rival, "wasp=6,bee=3", "wasp=4", BattleResult::captured));
    const std::vector<Moment> costs = finder.costs();
    REQUIRE(costs.size() == (arrival == 11 && !busy ? 1 : 0));
    if (costs.empty()) return;
    CHECK(costs[0].title == "Vega fell in turn 11 with help in reach");
    CHECK_THAT(costs[0].detail, test::mentions("In turn 10, 16 idle ships at Sol"));
}

TEST_CASE_METHOD(Debriefed, "a debrief counts idle ships, but not those that the border needs", "[debrief]") {
    set_ships(vega, "wasp=15");
    for (int turn = 0; turn < 9; ++turn) play();
    const std::vector<Moment> costs = finder.costs();
    REQUIRE(costs.size() == 1);
    CHECK(costs[0].title == "16 ships stood idle at Sol for 9 turns");
    CHECK_THAT(costs[0].detail, test::mentions("From turn 10 to 18"));

    set_ships(vega, "wasp=60");
    for (int turn = 0; turn < 6; ++turn) play();
    CHECK(finder.costs().at(0).title == "60 ships stood idle at Vega for 5 turns");
}

TEST_CASE_METHOD(Debriefed, "the swing is where the winner got clear for good, or the loser's fall began",
                 "[debrief]") {
    SwingFinder onlooker{std::nullopt};
    SwingFinder loser{me};
    const std::vector<std::pair<int, int>> stars{{1, 1}, {1, 5}, {6, 6}, {8, 7}, {7, 8}, {6, 9}, {3, 12}};
    for (const auto& [mine, theirs] : stars) {
        view.seats = {{.stars = mine}, {.stars = theirs}};
        view.report.battles = {battle_at(vega, rival, "wasp=6", "wasp=1", BattleResult::captured)};
        onlooker.add(view);
        loser.add(view);
    }
    view.outcome.emplace();
    CHECK_FALSE(onlooker.swing(view, {"Ada", "Bob"}));
    view.outcome->winners.add(rival);
    CHECK(onlooker.swing(view, {"Ada", "Bob"})->turn == 5);
    CHECK(onlooker.swing(view, {"Ada", "Bob"})->detail == "Bob pulled clear, by 9 stars to 6, and no one caught up.");
    CHECK(loser.swing(view, {"Ada", "Bob"})->turn == 4);
    CHECK_THAT(loser.swing(view, {"Ada", "Bob"})->detail, test::mentions("Bob took Vega. You had 8 stars"));

    auto with_goal = std::make_shared<Ruleset>(*view.rules);
    with_goal->goal.enabled = true;
    view.rules = with_goal;
    CHECK_FALSE(onlooker.swing(view, {"Ada", "Bob"}));
    CHECK_FALSE(loser.swing(view, {"Ada", "Bob"}));
}

TEST_CASE_METHOD(Debriefed, "a debrief blames one star for idle ships only once", "[debrief]") {
    for (const std::string_view idle : {"wasp=40", "bee=1", "wasp=30"}) {
        set_ships(sol, idle);
        for (int turn = 0; turn < 6; ++turn) play();
    }
    CHECK(std::ranges::count(finder.costs(), sol, &Moment::star) == 1);
}

TEST_CASE_METHOD(Debriefed, "a loss in a game that is already lost comes after a smaller one before", "[debrief]") {
    view.star_count = 60;
    for (const std::string_view sent : {"wasp=3", "wasp=4"}) {
        orders.moves = {{vega, sent == "wasp=3" ? rigel : spica, ships(sent)}};
        const Move move = orders.moves.front();
        set_ships(move.to, "wasp=9,bee=9");
        const Turn arrival = arrival_turn(view, orders, move);
        while (view.turn < arrival) play();
        play(battle_at(move.to, me, sent, "wasp=9,bee=9", BattleResult::held));
        view.seats[1].stars = stars_to_win(view) - 1;
        set_ships(spica, "wasp=9,bee=9");
        orders = {};
        play();
    }
    std::vector<Moment> costs = finder.costs();
    std::erase_if(costs, [](const Moment& cost) { return cost.kind != Moment::Kind::attack; });
    REQUIRE(costs.size() == 2);
    CHECK(costs[0].star == rigel);
}

TEST_CASE_METHOD(Debriefed, "the swing follows the stars of an alliance", "[debrief]") {
    SwingFinder finder_of_swing{me};
    const std::vector<std::array<int, 3>> stars{{15, 15, 14}, {14, 18, 15}, {12, 21, 19}, {6, 30, 19}, {0, 40, 17}};
    for (const auto& [mine, theirs, allys] : stars) {
        view.seats = {{.stars = mine}, {.stars = theirs}, {.stars = allys}};
        if (mine == 12) view.pacts = {{.first = me, .second = SeatId{2}, .level = PactLevel::alliance}};
        view.report.battles = {battle_at(vega, rival, "wasp=6", "wasp=1", BattleResult::captured)};
        finder_of_swing.add(view);
    }
    view.outcome = Outcome{.winners = SeatSet::of(rival)};
    const auto swing = finder_of_swing.swing(view, {"Ada", "Bob", "Cy"});
    REQUIRE(swing);
    CHECK(swing->turn == 4);
    CHECK_THAT(swing->detail, test::mentions("clear of your side, by 40 stars to 17"));
}

TEST_CASE("each moment of a whole game's debrief is in its replay, and in sight there", "[debrief]") {
    const std::string_view ruleset = GENERATE("blitz", "frontier", "odyssey");
    engine::GameState game =
        engine::new_game({.rules = built_in_ruleset(ruleset).value(), .map_seed = {3, 1}, .dice_key = {3, 2}}).value();
    const std::vector<std::string> levels{"ensign", "classic", "captain", "lieutenant"};
    record::ReplayWriter writer(game, "A game", levels);
    std::vector<std::string> memories(levels.size());
    while (!game.outcome) {
        std::vector<Orders> orders;
        for (const SeatId seat : engine::seat_ids(game)) {
            const View view = engine::view_for(game, seat);
            orders.push_back(takes_orders(view) ? ai::think({levels[index(seat)]}, view, 1, memories[index(seat)])
                                                : Orders{});
        }
        engine::resolve_turn(game, orders);
        writer.add_turn(orders, game);
    }
    const wire::Replay replay = wire::Replay::open(writer.finish()).value();
    std::size_t costs = 0;
    for (const SeatId seat : engine::seat_ids(game)) {
        Debrief debrief = debrief_of(replay, seat).value();
        costs += debrief.costs.size();
        CHECK(debrief.costs.size() <= max_debrief_costs);
        debrief.costs.push_back(debrief.swing.value());
        for (const Moment& moment : debrief.costs) {
            INFO(fmt::format("{}, {}: {}. {}", ruleset, levels[index(seat)], moment.title, moment.detail));
            bool in_sight = false;
            const Result<> read = replay.read({moment.eyes}, moment.turn, [&](const wire::ReplayTurn& turn) {
                in_sight = !moment.star || turn.views.front()->stars.contains(*moment.star);
                return false;
            });
            CHECK((read && in_sight));
        }
    }
    CHECK(costs >= 4);
}
