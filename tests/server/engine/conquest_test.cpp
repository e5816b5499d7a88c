#include "tests/server/engine/fixtures.hpp"

namespace brawl::test {

TEST_CASE("a neutral star has 1 Wasp and 1 Bee at 60%, and the winner's survivors defend it") {
    Scenario s = border();
    s.at("Home").idle = armada;
    s.send("Home", "Neutral", ships(30));
    s.send("Home", "Neutral", ships(30, 30));
    s.play();
    REQUIRE(s.game.report.battles.size() == 1);
    const Battle& battle = s.game.report.battles[0].battle;
    CHECK(battle.attacker.ships == armada);
    CHECK(battle.defender == plain_force(ships(1, 1), 60));
    CHECK(s.at("Neutral").defending == battle.attackers_left);
}

TEST_CASE("fleets that land at their own star are in time to defend it") {
    Scenario s = border();
    s.at("Rear").idle = armada;
    s.at("Rival").idle = ships(3);
    s.send("Rear", "Home", armada);
    s.play(3);
    s.send("Rival", "Home", ships(3));
    s.play();
    CHECK(s.game.report.battles.at(0).battle.defender.ships == armada);
}

TEST_CASE("several attackers fight in an order drawn by lot, each against whoever holds the star") {
    int blue_first = 0;
    for (int seed = 0; seed < 200; ++seed) {
        static const Scenario start = border();
        Scenario s = start;
        s.game.dice_key = key_from(seed);
        s.empire(blue).garrisons = s.empire(red).garrisons = true;
        s.at("Home").idle = s.at("Rival").idle = armada;
        s.send("Home", "Neutral", armada);
        s.send("Rival", "Neutral", armada);
        s.play();
        const auto& battles = s.game.report.battles;
        REQUIRE(battles.size() == 2);
        REQUIRE(battles[1].defender == battles[0].attacker);
        REQUIRE(battles[1].battle.defender.ships == battles[0].battle.attackers_left + ships(5, 3));
        REQUIRE(battles[1].battle.defender.attack_chance == 60);
        blue_first += battles[0].attacker == blue ? 1 : 0;
    }
    CHECK(blue_first > 75);
    CHECK(blue_first < 125);
}

TEST_CASE("garrisons guard at once, on credit, and can be bought once") {
    Scenario s = border("stars.white.production = 0");
    s.orders(blue).buy_garrisons = true;
    s.at("Rival").idle = armada;
    s.send("Rival", "Home", ships(0, 1));
    s.play();
    CHECK(s.game.report.battles.at(0).battle.defender.ships == ships(5, 3));
    CHECK(s.empire(blue).debt == 6'000'000);
    s.orders(blue).buy_garrisons = true;
    CHECK(s.refusal(blue) == "You have garrisons already");

    SECTION("each star taken later adds to the debt") {
        s.at("Home").idle = armada;
        s.send("Home", "Neutral", armada);
        s.play();
        CHECK(s.empire(blue).debt == 9'000'000);
    }
    SECTION("each star lost takes its cost off, never below zero") {
        const Points debt = GENERATE(6'000'000, 1'000'000);
        s.empire(blue).debt = debt;
        s.send("Rival", "Home", ships(60));
        s.play();
        CHECK(s.empire(blue).debt == (debt == 6'000'000 ? 3'000'000 : 0));
    }
}

TEST_CASE("within a type, garrison ships die first, then idle, then defending ones") {
    // Every die succeeds, and only Wasps have any, so each attacker kills three Bees before it dies.
    Scenario s = border(R"(
        ships.bee.defence_dice = 0
        ships.wasp.defence_dice = 0
        experience.levels = [{ points = 0, to_hit = 100, speed = 2, range = 10, terraforming = 0, fee = 0 }])");
    s.empire(blue).garrisons = true;
    s.at("Home").idle = s.at("Home").defending = ships(0, 4);
    s.at("Rival").idle = ships(2);
    s.send("Rival", "Home", ships(2));
    s.play();
    CHECK(s.at("Home").idle == ships(0, 1));
    CHECK(s.at("Home").defending == ships(0, 4));
}

TEST_CASE("a conquest gives 10 points, and from level 2 a fee for every star owned after the combat") {
    Scenario s = border();
    s.set_level(blue, 1);
    s.empire(blue).experience = 40;
    s.at("Home").idle = armada;
    s.send("Home", "Neutral", armada);
    s.play();
    CHECK(s.game.report.battles.at(0).battle.attacker.attack_chance == 65);
    CHECK(s.game[blue].level == 2);
    CHECK(s.empire(blue).debt == 300'000);
    CHECK(abilities_of(s.game, blue).to_hit == 70);
}

TEST_CASE("one star gives one seat points at most once in 20 turns") {
    Scenario s = border();
    const auto retake = [&] {
        if (s.owner("Neutral")) set_owner(s.game, s["Neutral"], std::nullopt);
        s.at("Home").idle = armada;
        s.send("Home", "Neutral", armada);
        s.play();
        return s.empire(blue).experience;
    };
    CHECK(retake() == 10);
    s.play(18);
    CHECK(retake() == 10);
    CHECK(retake() == 20);
}

TEST_CASE("a seat wins with two thirds of the stars, rounded up") {
    CHECK(stars_to_win(*rules_from(""), 60) == 40);
    Scenario s({{"A", 0, 0, Colour::white, blue},
                {"B", 9, 0, Colour::white, blue},
                {"C", 2, 0},
                {"D", 90, 0, Colour::white, red}});
    s.play();
    CHECK_FALSE(s.game.outcome);
    s.at("A").idle = armada;
    s.send("A", "C", armada);
    s.play();
    CHECK(s.game.outcome == Outcome{Ending::conquest, {1}, 2});
}

TEST_CASE("a seat is out only with no stars and no fleets, and the last one in wins") {
    Scenario s = border();
    set_owner(s.game, s["Far"], std::nullopt);
    s.at("Home").idle = s.at("Rear").idle = armada;
    s.at("Rival").idle = ships(1);
    s.send("Home", "Rival", armada);
    s.send("Rival", "Rear", ships(1));
    s.play(3);
    CHECK_FALSE(s.game[red].out);
    s.play();
    CHECK(s.happened(EventKind::seat_out, red));
    CHECK(s.game.outcome == Outcome{Ending::last_standing, {1}, 4});
}

TEST_CASE("at the turn limit the most stars win, then the most production, and a tie after that is a draw") {
    Scenario s = border("victory.turn_limit = 1");
    SeatSet winners;
    SECTION("stars") {
        s.body("Rival").colour = Colour::yellow;
        set_owner(s.game, s["Far"], blue);
        winners.add(blue);
    }
    SECTION("production") {
        s.body("Rival").colour = Colour::coral;
        winners.add(red);
    }
    SECTION("a draw") {}
    s.play();
    CHECK(s.game.outcome == Outcome{Ending::turn_limit, winners, 1});
}

TEST_CASE("a seat that resigns leaves neutral stars") {
    Scenario s = border();
    s.orders(blue).resign = true;
    s.play();
    CHECK_FALSE(s.owner("Home"));
    CHECK(s.game.outcome->winners.contains(red));
}

}  // namespace brawl::test
