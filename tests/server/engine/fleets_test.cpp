#include "tests/server/engine/fixtures.hpp"

namespace brawl::test {

TEST_CASE("a flight takes distance / speed turns, rounded half up, at least 1") {
    CHECK(flight_turns(distance({}, {500, 0}), 2000, 1) == 1);
    CHECK(flight_turns(distance({}, {4999, 0}), 2000, 1) == 2);
    CHECK(flight_turns(distance({}, {3000, 4000}), 2000, 1) == 3);
}

TEST_CASE("a move takes idle ships first, keeps its launch speed and lands on the defending stack") {
    Scenario s = border();
    s.at("Home").idle = ships(2);
    s.at("Home").defending = ships(3, 1);
    s.send("Home", "Rear", ships(3));
    s.play();
    CHECK(s.at("Home").idle.empty());
    CHECK(s.at("Home").defending == ships(2, 1));
    s.set_level(blue, 3);
    s.play(2);
    CHECK(s.at("Rear").defending.empty());
    s.play();
    CHECK(s.at("Rear").defending == ships(3));
}

TEST_CASE("a target must be seen, and within range of any star the seat owns") {
    Scenario s = with_far_rival({{"Home", 0, 0, Colour::white, blue},
                                 {"Outpost", 30, 0, Colour::white, blue},
                                 {"Edge", 40, 0},
                                 {"Beyond", 30, 10.001}});
    s.at("Home").idle = ships(1);
    s.send("Home", "Edge", ships(1));
    CHECK(s.refusal(blue).empty());
    s.send("Home", "Beyond", ships(1));
    CHECK_THAT(s.refusal(blue), mentions("Beyond is out of range"));
    s.send("Home", "Far", ships(1));
    CHECK(s.refusal(blue) == "You have not seen that star");
}

TEST_CASE("an illegal order is refused with its reason") {
    Scenario s = border();
    s.at("Home").idle = ships(3);
    s.send("Home", "Rear", ships(2));
    s.send("Home", "Neutral", ships(2));
    CHECK(s.refusal(blue) == "Home has only 1 Wasp free");
    s.send("Home", "Rear", {});
    CHECK_THAT(s.refusal(blue), mentions("at least one ship"));
    s.send("Home", "Rear", ships(4, -1));
    CHECK_THAT(s.refusal(blue), mentions("at least one ship"));
    s.send("Home", "Home", ships(1));
    CHECK(s.refusal(blue) == "The ships are at Home already");
    s.orders(blue).moves = {{s["Rival"], s["Home"], ships(1)}};
    CHECK(s.refusal(blue) == "Rival is not yours");
    s.orders(blue).splits = {{s["Home"], {.attack = 50}}};
    CHECK(s.refusal(blue) == "Home is a mine and builds no ships");
    s.orders(blue).empire_rally = {s["Rival"]};
    CHECK(s.refusal(blue) == "A rally point must be one of your stars");
    s.orders(blue).frontier.trade_tons = 1;
    CHECK(s.refusal(blue) == "This game has no market");
}

TEST_CASE("idle ships fly to the rally point after the moves") {
    Scenario s = border();
    s.at("Home").idle = ships(3, 2);
    s.at("Home").defending = ships(1);
    s.orders(blue).empire_rally = {s["Rear"]};

    SECTION("and defending ships stay") {
        s.send("Home", "Rear", ships(1));
        s.play();
        REQUIRE(s.game.fleets.size() == 2);
        CHECK(s.game.fleets[1].ships == ships(2, 2));
        CHECK(s.game.fleets[1].rallying);
        CHECK(s.at("Home").ships() == ships(1));
    }
    SECTION("unless the star opts out") {
        s.orders(blue).rallies = {{s["Home"], {.mode = Rally::Mode::stay}}};
        s.play();
        CHECK(s.game.fleets.empty());
    }
    SECTION("but for those that the star keeps") {
        s.orders(blue).rallies = {{s["Home"], {.keep = 4}}};
        s.play();
        CHECK(s.at("Home").ships() == ships(2, 2));
    }
}

TEST_CASE("a lost rally point is cleared, and stars that used it fall back on the empire's") {
    Scenario s = border();
    s.at("Rival").idle = armada;
    s.orders(blue).empire_rally = {s["Home"]};
    s.orders(blue).rallies = {{s["Rear"], {Rally::Mode::own, s["Home"]}}};
    s.send("Rival", "Home", armada);
    s.play();
    CHECK_FALSE(s.empire(blue).rally);
    CHECK(s.at("Rear").rally.mode == Rally::Mode::empire);
}

TEST_CASE("a delayed launch is a standing order") {
    Scenario s = border();
    s.at("Home").idle = ships(5);
    s.orders(blue).empire_rally = {s["Rear"]};
    s.send("Home", "Rear", ships(5)).delay = 2;
    s.play();
    REQUIRE(s.empire(blue).standing.size() == 1);

    SECTION("whose ships wait at the star and then leave") {
        s.send("Home", "Neutral", ships(1));
        CHECK(s.refusal(blue) == "Home has no ships free");
        s.play();
        CHECK(s.game.fleets.empty());
        s.play();
        CHECK(s.game.fleets.at(0).ships == ships(5));
        CHECK(s.empire(blue).standing.empty());
    }
    SECTION("that can be cancelled") {
        s.orders(blue).cancelled = {s.empire(blue).standing[0].id};
        s.play(3);
        CHECK(s.at("Home").ships() == ships(5));
    }
    SECTION("that ends with its star") {
        s.at("Rival").idle = armada;
        s.send("Rival", "Home", armada);
        s.play();
        CHECK(s.empire(blue).standing.empty());
    }
}

TEST_CASE("a standing order whose target has left range is dropped, with news") {
    Scenario s = with_far_rival({{"Home", 0, 0, Colour::white, blue},
                                 {"Outpost", 30, 0, Colour::white, blue},
                                 {"Rival", 32, 0, Colour::white, red}});
    s.at("Home").idle = ships(5);
    s.at("Rival").idle = armada;
    s.send("Home", "Rival", ships(5)).delay = 1;
    s.send("Rival", "Outpost", armada);
    s.play(2);
    CHECK(s.happened(EventKind::standing_dropped, blue));
    CHECK(s.at("Home").ships() == ships(5));
}

}  // namespace brawl::test
