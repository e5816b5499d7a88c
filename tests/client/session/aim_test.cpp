#include "client/session/planning/aim.hpp"

#include <thread>

#include "client/session/planning/threats.hpp"
#include "tests/client/session/small_galaxy.hpp"
#include "tests/support/property.hpp"

using namespace brawl;
using namespace brawl::client;
using test::SmallGalaxy;

TEST_CASE_METHOD(SmallGalaxy, "an aim gives the ships, the arrival and the exact odds") {
    const Prospect prospect = aim(view, orders, odds_cache, {sol}, rigel, {});
    const Odds odds =
        battle_odds(*view.rules, plain_force(ships("wasp=10,bee=6"), 60), plain_force(ships("wasp=5,bee=3"), 60));
    CHECK(prospect.ships == ships("wasp=10,bee=6"));
    CHECK(prospect.arrival == 13);
    CHECK(prospect.chance == odds.win);
    CHECK(prospect.survivors == test::Approx(odds.attacker_survivors / odds.win));
}

TEST_CASE("a launch that waits flies with the drives that are researched in this turn") {
    SmallGalaxy galaxy("frontier");
    const auto arrival = [&](int delay) {
        const Move move{SmallGalaxy::sol, SmallGalaxy::rigel, galaxy.ships("wasp=1"), delay};
        return arrival_turn(galaxy.view, galaxy.orders, move);
    };
    CHECK((arrival(0) == 13 && arrival(1) == 14));
    galaxy.orders.frontier.research = {Branch::drives};
    CHECK((arrival(0) == 13 && arrival(1) == 13));
}

TEST_CASE_METHOD(SmallGalaxy, "half takes half of each type") {
    CHECK(aim(view, orders, odds_cache, {sol}, rigel, {{Amount::Mode::half}}).ships == ships("wasp=5,bee=3"));
}

TEST_CASE_METHOD(SmallGalaxy, "enough reaches 90%, and one ship fewer does not") {
    const Prospect enough = aim(view, orders, odds_cache, {sol}, spica, {{Amount::Mode::enough}});
    CHECK(enough.settled);
    CHECK(enough.chance >= enough_chance);
    const Ships fewer = mixed_share(ships("wasp=10,bee=6"), enough.ships.total() - 1);
    CHECK(aim(view, orders, odds_cache, {sol}, spica, {{Amount::Mode::by_type, fewer}}).chance < enough_chance);
}

TEST_CASE_METHOD(SmallGalaxy, "enough sends everything when nothing is enough") {
    const Prospect prospect = aim(view, orders, odds_cache, {vega}, rigel, {{Amount::Mode::enough}});
    CHECK(prospect.ships == ships("wasp=4"));
    CHECK(prospect.chance < enough_chance);
}

TEST_CASE_METHOD(SmallGalaxy, "the nearer star waits, so that both fleets fight as one") {
    const Prospect together = aim(view, orders, odds_cache, {sol, vega}, rigel, {});
    REQUIRE(together.moves ==
            std::vector<Move>{{vega, rigel, ships("wasp=4"), 2}, {sol, rigel, ships("wasp=10,bee=6")}});
    CHECK(together.fighting == ships("wasp=14,bee=6"));

    const Prospect apart = aim(view, orders, odds_cache, {sol, vega}, rigel, {.together = false});
    CHECK(apart.arrival == 11);
    CHECK(apart.last_arrival == 13);
    CHECK(apart.fighting == ships("wasp=4"));
}

TEST_CASE_METHOD(SmallGalaxy, "a fleet in flight counts only if it arrives in the same turn") {
    add_fleet(me, "wasp=7", rigel, 11);
    add_fleet(me, "wasp=9", rigel, 12);
    const Prospect prospect = aim(view, orders, odds_cache, {vega}, rigel, {});
    CHECK(prospect.joining == ships("wasp=7"));
    CHECK(prospect.fighting == ships("wasp=11"));
}

TEST_CASE_METHOD(SmallGalaxy, "a refused aim says why") {
    CHECK_THAT(aim(view, orders, odds_cache, {sol}, naos, {}).refusal, test::mentions("range"));
    orders.moves.push_back({vega, sol, ships("wasp=4")});
    CHECK(aim(view, orders, odds_cache, {vega}, rigel, {}).refusal == "No ships are free at Vega: all have orders.");
}

TEST_CASE_METHOD(SmallGalaxy, "the odds name the age of an old sighting") {
    view.stars[rigel].seen = 3;
    CHECK(basis_of_odds(view, view.stars[rigel]) == "Against a sighting 7 turns old");
}

TEST_CASE_METHOD(SmallGalaxy, "enough for a threatened star is enough to hold it") {
    add_fleet(rival, "wasp=6", vega, 12);
    const Prospect relief = aim(view, orders, odds_cache, {sol}, vega, {{Amount::Mode::enough}});
    CHECK(relief.kind == Prospect::Kind::relief);
    CHECK(relief.ships.total() < 16);
    orders.moves = relief.moves;
    CHECK(chance_to_hold(odds_cache, find_threats(view, orders).at(0)) >= enough_chance);
}

TEST_CASE("a larger share holds every ship of a smaller one") {
    test::check_property(100, [](std::array<std::uint8_t, 4> counts, std::uint8_t count) {
        const Ships pool{{counts[0], counts[1], counts[2], counts[3]}};
        const Ships share = mixed_share(pool, count);
        RC_ASSERT(share.total() == std::min<int>(count, pool.total()));
        RC_ASSERT(pool.covers(share));
        RC_ASSERT(mixed_share(pool, count + 1).covers(share));
    });
}

TEST_CASE_METHOD(SmallGalaxy, "a frame with no patience gets its answer in a later frame") {
    const Force force = plain_force(ships("wasp=20,bee=20"), 70);
    odds_cache.begin_frame({});
    CHECK_FALSE(odds_cache.ask(force, force));
    CHECK(odds_cache.owes_answers());
    while (odds_cache.owes_answers()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        odds_cache.begin_frame({});
        odds_cache.ask(force, force);
    }
    CHECK(odds_cache.ask(force, force)->win == battle_odds(*view.rules, force, force).win);
}
