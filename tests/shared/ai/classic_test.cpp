#include "tests/shared/ai/scene.hpp"

namespace brawl::test {
namespace {

/// Two bright shipyards and two purple. Gives the one nearest the sector's centre.
StarId begin_muster(Scene& scene) {
    scene.star(2, 2, me);
    scene.star(2, 8, me, "", Colour::orange);
    scene.star(8, 2, me, "", Colour::purple);
    return scene.star(10, 10, me, "", Colour::purple);
}

struct StackCase {
    int stage = 0;
    const char* ships = "";
    bool leaves = false;
};

}  // namespace

TEST_CASE("A classic stack leaves whole once it is large enough for its stage") {
    const StackCase stack = GENERATE(values<StackCase>({{0, "wasp=2,bee=2", true},
                                                        {0, "hornet=3,yellow-jacket=1", true},
                                                        {0, "wasp=4", true},
                                                        {0, "wasp=3", false},
                                                        {0, "wasp=1,bee=20", false},
                                                        {1, "wasp=6,bee=4", true},
                                                        {1, "wasp=10", true},
                                                        {1, "bee=10", true},
                                                        {1, "wasp=9,bee=3", false},
                                                        {2, "wasp=12,bee=9", true},
                                                        {2, "wasp=15", true},
                                                        {2, "bee=15", true},
                                                        {2, "wasp=14,bee=8", false}}));
    CAPTURE(stack.stage, stack.ships);
    Scene scene("classic");
    const StarId base = stack.stage == 0 ? scene.star(10, 10, me) : begin_muster(scene);
    scene.station(base, stack.ships);
    const StarId target = scene.star(16, 10);
    if (stack.stage == 2) scene.fleet(rival, base, 3, "wasp=1");
    CHECK(sent_to(scene.orders("classic"), target) == (stack.leaves ? scene.ships(stack.ships) : Ships{}));
}

TEST_CASE("The classic AI takes targets nearest to home first, ties by id, in range and not yet aimed at") {
    Scene scene("classic");
    const StarId home = scene.star(20, 20, me, "wasp=4");
    const StarId colony = scene.star(30, 20, me, "wasp=5");
    scene.fleet(me, scene.star(15, 20), 2, "wasp=4");
    scene.star(9, 20);
    const StarId first = scene.star(20, 28);
    const StarId second = scene.star(20, 12);
    const StarId last = scene.star(36, 20);
    CHECK(scene.orders("classic").moves ==
          std::vector<Move>{{home, first, scene.ships("wasp=4")}, {colony, second, scene.ships("wasp=5")}});

    scene.fleet(me, first, 2, "wasp=4");
    scene.fleet(me, second, 2, "wasp=4");
    CHECK(scene.orders("classic").moves == std::vector<Move>{{home, last, scene.ships("wasp=4")}});
}

TEST_CASE("The classic AI grabs on 67% attack class with no rally point") {
    Scene scene("classic");
    const StarId home = scene.star(2, 2, me);
    scene.star(8, 2, me, "wasp=1", Colour::white);
    CHECK(scene.orders("classic") == Orders{.splits = {{home, {67}}}});
}

TEST_CASE("The classic AI musters at the star nearest its sector's centre, on starting splits") {
    Scene scene("classic");
    const StarId centre = begin_muster(scene);
    scene.station(scene.view.home, "wasp=2");
    scene.view.empire.holdings[centre].split = {67};
    CHECK(scene.orders("classic") == Orders{.moves = {{scene.view.home, centre, scene.ships("wasp=2")}},
                                            .splits = {{centre, {0}}},
                                            .empire_rally = EmpireRallyOrder{centre}});

    SECTION("and never goes back a stage") {
        scene.view.empire.holdings.remove(centre);
        scene.view.stars[centre].owner = rival;
        scene.next_turn();
        CHECK(scene.orders("classic").empire_rally.has_value());
    }
}

TEST_CASE("The classic AI buys garrisons when war begins") {
    Scene scene("classic");
    const StarId home = scene.star(2, 2, me, "wasp=4");
    REQUIRE_FALSE(scene.orders("classic").buy_garrisons);
    SECTION("at 15 stars") {
        for (int star = 1; star < 15; ++star) scene.star(2 + 5 * (star % 4), 2 + 5 * (star / 4), me);
    }
    SECTION("at an inbound fleet") {
        scene.fleet(rival, home, 4, "bee=1");
    }
    SECTION("when it attacks a seat") {
        scene.star(8, 2, rival);
    }
    CHECK(scene.orders("classic").buy_garrisons);
}

TEST_CASE("Classic ships that take a seat's star stay until five turns pass with no fleet bound for it") {
    Scene scene("classic");
    scene.view.empire.garrisons = true;
    scene.star(15, 15, me);
    const StarId prize = scene.star(22, 15, me, "wasp=20");
    scene.star(29, 15);
    scene.view.report.battles.push_back({prize, me, rival, {.result = BattleResult::captured}});
    const int alarm = GENERATE(0, 2);
    if (alarm > 0) scene.fleet(rival, prize, alarm, "bee=1");
    for (int turn = 0; turn < alarm + 5; ++turn) {
        CHECK(scene.orders("classic").moves.empty());
        scene.next_turn();
    }
    CHECK(scene.orders("classic").moves.size() == 1);
}

}  // namespace brawl::test
