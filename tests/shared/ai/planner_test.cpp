#include "tests/shared/ai/scene.hpp"

namespace brawl::test {

TEST_CASE("A captain splits its ships to take several neutral stars, and sends none that cannot win") {
    Scene scene("blitz");
    const StarId home = scene.star(10, 10, me, "wasp=6,bee=6");
    const std::array targets{scene.star(16, 10), scene.star(10, 16), scene.star(4, 10)};
    const Orders orders = scene.orders("captain:marshal");
    for (const StarId target : targets) CHECK(sent_to(orders, target).total() >= 3);
    scene.station(home, "bee=1");
    CHECK(scene.orders("captain:marshal").moves.empty());
}

TEST_CASE("A captain meets the defence of the arrival turn") {
    Scene scene("blitz");
    scene.star(10, 10, me, "hornet=10,yellow-jacket=10");
    const StarId target = scene.star(18, 10, rival, "bee=2");
    CHECK(sent_to(scene.orders("captain:marshal"), target).total() == 20);
    SECTION("with a fleet that will have landed") {
        scene.fleet(rival, target, 2, "hornet=20,yellow-jacket=20");
    }
    SECTION("with help that can come in time") {
        scene.star(23, 10, rival, "hornet=20,yellow-jacket=20");
    }
    CHECK(sent_to(scene.orders("captain:marshal"), target).empty());
}

TEST_CASE("A captain under attack") {
    Scene scene("blitz");
    scene.view.empire.garrisons = true;
    const StarId rear = scene.star(10, 10, me, "hornet=12,yellow-jacket=12");
    const StarId front = scene.star(16, 10, me, "wasp=2");
    SECTION("reinforces just in time") {
        scene.fleet(rival, front, 3, "hornet=8,yellow-jacket=8");
        CHECK(sent_to(scene.orders("captain:marshal"), front).total() >= 10);
    }
    SECTION("leaves a lost cause") {
        scene.fleet(rival, front, 1, "hornet=50,yellow-jacket=50");
        const Orders orders = scene.orders("captain:marshal");
        CHECK(sent_to(orders, rear) == scene.ships("wasp=2"));
        CHECK(sent_to(orders, front).empty());
    }
}

TEST_CASE("A captain buys garrisons in the turn that they save a star, and no sooner") {
    Scene scene("blitz");
    const StarId home = scene.star(10, 10, me);
    scene.star(40, 40, rival);
    scene.fleet(rival, home, 2, "wasp=3");
    CHECK_FALSE(scene.orders("captain:marshal").buy_garrisons);
    scene.next_turn();
    CHECK(scene.orders("captain:marshal").buy_garrisons);
}

TEST_CASE("A captain moves reserves toward the front in short hops") {
    Scene scene("blitz");
    scene.star(2, 10, me, "wasp=3");
    const StarId next = scene.star(10, 10, me);
    scene.star(18, 10, me);
    scene.star(26, 10, me);
    scene.star(34, 10, rival, "hornet=9,yellow-jacket=9");
    CHECK(sent_to(scene.orders("captain:marshal"), next) == scene.ships("wasp=3"));
}

TEST_CASE("A bot with a team mate") {
    const std::string bot = GENERATE("captain:marshal", "admiral:marshal");
    Scene scene("blitz");
    scene.view.seats[index(me)].team = scene.view.seats[index(third)].team = 1;
    scene.star(10, 10, me, "hornet=15,yellow-jacket=15");
    scene.star(18, 10, third);
    SECTION("leaves it the stars that it is about to take") {
        scene.fleet(third, scene.star(14, 15), 4, "wasp=4,bee=4");
        CHECK(scene.orders(bot).moves.empty());
    }
    SECTION("strikes through its range when it has no front of its own") {
        const StarId target = scene.star(27, 10, rival);
        CHECK_FALSE(sent_to(scene.orders(bot), target).empty());
    }
}

TEST_CASE("A commander with a front of its own sends no fleet across the galaxy") {
    Scene scene("blitz");
    scene.view.seats[index(me)].team = scene.view.seats[index(third)].team = 1;
    scene.star(4, 10, me, "hornet=15,yellow-jacket=15");
    scene.star(40, 10, third);
    const StarId distant = scene.star(46, 10, rival);
    REQUIRE_FALSE(sent_to(scene.orders("commander:marshal"), distant).empty());
    scene.star(4, 17, rival, "hornet=40,yellow-jacket=40");
    CHECK(sent_to(scene.orders("commander:marshal"), distant).empty());
}

}  // namespace brawl::test
