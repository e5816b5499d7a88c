#include "shared/game/attention.hpp"

#include "client/session/planning/threats.hpp"
#include "client/session/words/calls_to_act.hpp"
#include "client/session/words/news.hpp"
#include "tests/client/session/small_galaxy.hpp"
#include "tests/support/catch.hpp"

using namespace brawl;
using namespace brawl::client;
using test::SmallGalaxy;

TEST_CASE_METHOD(SmallGalaxy, "a rival's fleets that arrive together are one threat") {
    add_fleet(rival, "wasp=2", sol, 14);
    add_fleet(rival, "wasp=3", vega, 12);
    add_fleet(rival, "bee=1", vega, 12);
    const std::vector<Threat> threats = find_threats(view, orders);
    REQUIRE(threats.size() == 2);
    CHECK(threats[0].attack.ships == ships("wasp=3,bee=1"));
    CHECK(turns_until(view, threats[0].arrival) == 3);
}

TEST_CASE_METHOD(SmallGalaxy, "an attack comes too late if an earlier one will take the star") {
    const bool overrun = GENERATE(true, false);
    add_fleet(rival, overrun ? "wasp=40" : "bee=1", sol, 10);
    add_fleet(rival, "bee=1", sol, 11);
    const std::vector<Threat> threats = find_threats(view, orders);
    CHECK_FALSE(comes_after_fall(odds_cache, threats, threats.at(0)));
    CHECK(comes_after_fall(odds_cache, threats, threats.at(1)) == overrun);
}

TEST_CASE_METHOD(SmallGalaxy, "the defence follows the draft") {
    const auto guard = [&](Turn turn) {
        view.fleets.clear();
        add_fleet(rival, "wasp=1", vega, turn);
        return find_threats(view, orders).at(0).defence.ships;
    };
    SECTION("ships that land in time count") {
        orders.moves.push_back({sol, vega, ships("bee=6")});
        CHECK(guard(10) == ships("wasp=4"));
        CHECK(guard(11) == ships("wasp=4,bee=6"));
    }
    SECTION("a delayed launch guards until it leaves") {
        orders.moves.push_back({vega, rigel, ships("wasp=3"), 2});
        CHECK(guard(11) == ships("wasp=4"));
        CHECK(guard(12) == ships("wasp=1"));
    }
    SECTION("rallying ships are gone, but for those kept") {
        orders.rallies.push_back({vega, {Rally::Mode::own, sol, 1}});
        CHECK(guard(10) == ships("wasp=1"));
    }
    SECTION("garrisons guard at once") {
        orders.buy_garrisons = true;
        CHECK(guard(10) == ships("wasp=9,bee=3"));
    }
}

TEST_CASE_METHOD(SmallGalaxy, "ships with an order or a rally point are not idle") {
    REQUIRE(idle_stacks(view, orders).size() == 2);
    orders.moves.push_back({sol, rigel, ships("wasp=10")});
    orders.empire_rally = EmpireRallyOrder{sol};
    const std::vector<IdleStack> stacks = idle_stacks(view, orders);
    REQUIRE(stacks.size() == 1);
    CHECK(stacks[0].ships == ships("bee=6"));
}

TEST_CASE_METHOD(SmallGalaxy, "playing on stops for what is new") {
    add_fleet(rival, "wasp=2", sol, 14);
    const View before = view;
    next_turn();
    CHECK_FALSE(needs_player(before, {}, view));
    SECTION("a fleet in sight that becomes a threat") {
        View earlier = before;
        earlier.fleets[0].target.reset();
        CHECK(needs_player(earlier, {}, view) == "Sol is under attack");
    }
    SECTION("a threat") {
        add_fleet(rival, "wasp=2", vega, 14);
        CHECK(needs_player(before, {}, view) == "Vega is under attack");
    }
    SECTION("a battle") {
        view.report.battles.push_back({spica, me});
        CHECK(needs_player(before, {}, view) == "A battle at Spica");
    }
    SECTION("the end of the game") {
        view.outcome.emplace();
        CHECK(needs_player(before, {}, view) == "The game is over");
    }
}

TEST_CASE_METHOD(SmallGalaxy, "playing on stops when idle ships have grown enough to take a star, and only once") {
    set_ships(sol, "wasp=1");
    set_ships(vega, "wasp=1");
    View before = view;
    next_turn();
    set_ships(sol, "wasp=30");
    CHECK(needs_player(before, {}, view) == "Idle ships could take a star");
    before = view;
    next_turn();
    CHECK_FALSE(needs_player(before, {}, view));
}

TEST_CASE_METHOD(SmallGalaxy, "playing on stops when an attack in flight collapses") {
    add_fleet(me, "wasp=16", rigel, 13);
    const View before = view;
    next_turn();
    CHECK_FALSE(needs_player(before, {}, view));
    set_ships(rigel, "wasp=20,bee=10");
    CHECK(needs_player(before, {}, view) == "The attack on Rigel is in trouble");
}

TEST_CASE_METHOD(SmallGalaxy, "the news puts a lost star first") {
    view.report.events.push_back({.kind = EventKind::level_reached, .seat = me, .amount = 2});
    const Battle battle{.attacker = plain_force(ships("wasp=9"), 60),
                        .defender = plain_force(ships("bee=1"), 60),
                        .result = BattleResult::captured,
                        .attackers_left = ships("wasp=7")};
    view.report.battles = {{spica, me, std::nullopt, battle}, {vega, rival, me, battle}};
    const std::vector<NewsItem> news = news_of(view, {"Ada", "Bo"});
    REQUIRE(news.size() == 3);
    CHECK(news[0].title == "Vega lost to Bo");
    CHECK(news[1].detail == "Lost 2 Wasps");
    CHECK(news[2].detail == "70% to hit");
}

TEST_CASE_METHOD(SmallGalaxy, "a probe that sets off minefields is told that they are spent") {
    const Battle battle{.attacker = plain_force(ships("bee=1"), 60),
                        .defender = plain_force(ships("bee=2"), 60),
                        .mines = {.shots = 6, .hits = 1, .destroyed = ships("bee=1")}};
    view.report.battles = {{rigel, me, rival, battle}};
    const NewsItem item = news_of(view, {"Ada", "Bo"}).at(0);
    CHECK(item.title == "Mines set off at Rigel");
    CHECK(item.detail == "Its minefields are now spent. Lost 1 Bee");
}

TEST_CASE_METHOD(SmallGalaxy, "the levels that a seat gains in one turn make one line") {
    view.report.events = {{.kind = EventKind::level_reached, .seat = me, .amount = 2},
                          {.kind = EventKind::level_reached, .seat = me, .amount = 3},
                          {.kind = EventKind::level_reached, .seat = rival, .amount = 2}};
    const std::vector<NewsItem> news = news_of(view, {"Ada", "Bo"});
    REQUIRE(news.size() == 2);
    CHECK(news[0].title == "Level 3 reached");
    CHECK_THAT(news[0].detail, test::mentions(gains_text(abilities_at(*view.rules, 1), abilities_at(*view.rules, 3))));
    CHECK(news[1].title == "Bo reached level 2");
}

TEST_CASE_METHOD(SmallGalaxy, "a star that is terraformed twice in a turn makes one line") {
    view.report.events = {{.kind = EventKind::terraformed, .seat = me, .star = sol, .amount = 3},
                          {.kind = EventKind::terraformed, .seat = me, .star = sol, .amount = 4},
                          {.kind = EventKind::terraformed, .seat = me, .star = vega, .amount = 3}};
    const std::vector<NewsItem> news = news_of(view, {});
    REQUIRE(news.size() == 2);
    CHECK(news[0].detail == "Yellow from now on");
}

TEST_CASE_METHOD(SmallGalaxy, "rivals that rise alike share a line") {
    view.seats.resize(4);
    view.report.events = {{.kind = EventKind::level_reached, .seat = me, .amount = 1},
                          {.kind = EventKind::level_reached, .seat = rival, .amount = 1},
                          {.kind = EventKind::level_reached, .seat = SeatId{2}, .amount = 1},
                          {.kind = EventKind::level_reached, .seat = SeatId{2}, .amount = 2},
                          {.kind = EventKind::level_reached, .seat = SeatId{3}, .amount = 1}};
    const std::vector<NewsItem> news = news_of(view, {"Ada", "Bo", "Cy", "Di"});
    REQUIRE(news.size() == 3);
    CHECK(news[0].title == "Level 1 reached");
    CHECK(news[1].title == "Bo and 1 more reached level 1");
    CHECK(news[2].title == "Cy reached level 2");
}

TEST_CASE("figures are written without false certainty") {
    CHECK(chance_text(0.9996) == ">99%");
    CHECK(chance_text(1) == "100%");
    CHECK(chance_text(0.0004) == "<1%");
    CHECK(tons_text(119) == "0.9");
    CHECK(grouped(1'002'030) == "1,002,030");
    CHECK(clock_text(65) == "1:05");
}
