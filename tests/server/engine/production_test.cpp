#include "tests/server/engine/fixtures.hpp"

namespace brawl::test {
namespace {

Scenario home_and(Colour colour, std::string_view rules = "") {
    return with_far_rival({{"Home", 0, 0, Colour::yellow, blue}, {"Second", 6, 0, colour, blue}}, rules);
}

}  // namespace

TEST_CASE("output and ore are multiplied by 1 + stars owned / 20, and nothing is rounded away") {
    Scenario s = home_and(Colour::white);
    s.play();
    CHECK(s.at("Home").attack_stock == 165'000);
    CHECK(s.empire(blue).ore == 44);
}

TEST_CASE("a ship is built when its stock covers the cost, and the remainder carries over") {
    Scenario s = home_and(Colour::purple);
    s.play(4);
    CHECK(s.at("Home").idle == ships(1));
    CHECK(s.at("Home").attack_stock == 60'000);
    CHECK(s.at("Second").idle == ships(0, 1));
    CHECK(s.at("Second").defence_stock == 140'000);
}

TEST_CASE("while the reserve holds a ton the ship uses it: attack class first, older shipyard first") {
    Scenario s = home_and(Colour::purple);
    s.at("Home").attack_stock = 600'000;
    s.at("Home").defence_stock = s.at("Second").defence_stock = 300'000;
    s.empire(blue).ore = 2 * one_ton + 119;
    s.play();
    CHECK(s.at("Home").idle == ships(0, 0, 1, 1));
    CHECK(s.at("Second").idle == ships(0, 1));
    CHECK(s.empire(blue).ore == 119);
}

TEST_CASE("when the split changes, the class whose share fell keeps stock x its new share") {
    Scenario s = home_and(Colour::white);
    s.at("Home").attack_stock = 200'000;
    s.orders(blue).splits = {{s["Home"], {.attack = 25}}};
    s.play();
    CHECK(s.at("Home").attack_stock == 50'000 + 41'250);
    CHECK(s.at("Home").defence_stock == 150'000 + 123'750);
}

TEST_CASE("a mine that finds debt pays toward it, digs nothing and loses any excess") {
    Scenario s = home_and(Colour::coral);
    s.empire(blue).debt = 1;
    s.play();
    CHECK(s.empire(blue).ore == 0);
    CHECK(s.at("Home").attack_stock == 165'000);
    CHECK(s.happened(EventKind::debt_paid, blue));
}

TEST_CASE("a shipyard pays what is owed and keeps the rest") {
    Scenario s = home_and(Colour::purple);
    s.empire(blue).debt = 200'000;
    s.play();
    CHECK(s.at("Home").attack_stock == 0);
    CHECK(s.at("Second").defence_stock == 75'000);
}

TEST_CASE("in blitz, debt and terraforming together take at most half of a shipyard's output") {
    Scenario s = home_and(Colour::purple, "extends = 'blitz'");
    s.set_level(blue, 4);
    s.empire(blue).debt = 50'000;
    s.play();
    CHECK(s.at("Home").attack_stock == 82'500);
    CHECK(s.empire(blue).terraforming_fund == 32'500 + 55'000);
}

TEST_CASE("terraforming takes all output until the star moves up, then the oldest shipyard gets what is left") {
    Scenario s = home_and(Colour::white);
    s.set_level(blue, 4);
    s.play(12);
    CHECK(s.at("Home").attack_stock == 0);
    CHECK(s.body("Second").colour == Colour::white);
    s.play();
    CHECK(s.body("Second").colour == Colour::coral);
    CHECK(s.at("Home").attack_stock == 13 * 165'000 - 2'000'000);

    SECTION("and a mine stays a mine with its first yield") {
        const Ore before = s.empire(blue).ore;
        s.play();
        CHECK(s.empire(blue).ore - before == 44);
    }
}

TEST_CASE("the first waiting star finishes before the next starts, at 2,000 and then 3,000") {
    Scenario s = with_far_rival({{"First", 0, 0, Colour::white, blue}, {"Next", 6, 0, Colour::white, blue}});
    s.set_level(blue, 7);
    s.empire(blue).terraforming_fund = 6'999'999;
    s.play();
    CHECK(s.body("First").colour == Colour::purple);
    CHECK(s.body("First").job == Job::mine);
    CHECK(s.body("Next").colour == Colour::white);
    CHECK(s.empire(blue).terraforming_fund == 1'999'999);
}

TEST_CASE("a captured star keeps its colour, and starts with empty stocks and the split of its first colour") {
    Scenario s = border();
    s.body("Neutral").colour = Colour::orange;
    s.body("Neutral").terraformed = 1;
    s.at("Home").idle = armada;
    s.send("Home", "Neutral", armada);
    s.play();
    CHECK(s.body("Neutral").colour == Colour::orange);
    CHECK(s.at("Neutral").split.attack == 0);
    CHECK(s.at("Neutral").defence_stock == 0);
}

}  // namespace brawl::test
