#include "shared/game/battle.hpp"

#include "tests/scenarios/scenario.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// Dice that always hit and never block, so that a battle can be followed on paper.
Force deadly(const Ships& fleet) {
    return {.ships = fleet, .attack_chance = 100, .defence_chance = 0};
}

Force harmless(const Ships& fleet, int defence_chance = 0) {
    return {.ships = fleet, .attack_chance = 0, .defence_chance = defence_chance};
}

Battle fought(const Force& attacker, const Force& defender, std::string_view rules = "") {
    Dice dice(1);
    return fight(*rules_from(rules), attacker, defender, dice);
}

}  // namespace

TEST_CASE("Yellow Jackets are hit first, then Bees, Wasps and Hornets, and hits left over from a type are lost") {
    const Battle battle = fought(deadly(ships(1)), harmless(ships(1, 1, 1, 1)));
    REQUIRE(battle.rounds.size() == 4);
    CHECK(battle.rounds[0].attacker.destroyed == ships(0, 0, 0, 1));
    CHECK(battle.rounds[1].attacker.destroyed == ships(0, 1));
    CHECK(battle.rounds[2].attacker.destroyed == ships(1));
    CHECK(battle.rounds[3].attacker.destroyed == ships(0, 0, 1));
}

TEST_CASE("Hornets fire before Bees") {
    // The Hornet spends its four hits on the one Bee, which leaves the Bee's single hit for the Wasps.
    CHECK(fought(deadly(ships(0, 1, 1)), harmless(ships(9, 1))).rounds[0].attacker.destroyed == ships(1, 1));
}

TEST_CASE("each success in defence cancels a hit, and the next ship of the type faces what is left") {
    // Four hits: a Wasp cancels one and dies of the next, twice over.
    const Volley volley = fought(deadly(ships(0, 0, 1)), harmless(ships(5), 100)).rounds[0].attacker;
    CHECK(volley == Volley{.shots = 1, .hits = 4, .blocked = 2, .destroyed = ships(2)});
}

TEST_CASE("a ship that dies still fires, and if both sides die the defender keeps the star") {
    const Battle battle = fought(deadly(ships(1)), deadly(ships(1)));
    CHECK(battle.result == BattleResult::held);
    CHECK(battle.attackers_left.empty());
    CHECK(battle.defenders_left.empty());
}

TEST_CASE("after 15 rounds the defender keeps the star and the attacking fleet is lost") {
    const Battle battle = fought(harmless(ships(3)), harmless(ships(1)));
    CHECK(battle.rounds.size() == 15);
    CHECK(battle.result == BattleResult::held);
    CHECK(battle.attackers_left.empty());
}

TEST_CASE("an empty star falls without a shot") {
    const Battle battle = fought(harmless(ships(0, 1)), deadly({}));
    CHECK(battle.rounds.empty());
    CHECK(battle.result == BattleResult::captured);
    CHECK(battle.attackers_left == ships(0, 1));
}

TEST_CASE("the optional systems in battle") {
    constexpr std::string_view rules = R"(extends = "frontier"
        defences.minefield = { shots = 2, dice = 3 }
        defences.fortress = { hits = 5 })";
    Force attacker = deadly(ships(0, 1));
    Force defender = harmless(ships(0, 1));

    SECTION("a fortress stands in front and takes several hits") {
        defender.ships[rules_from(rules)->defences.fortress] = 1;
        const Battle battle = fought(attacker, defender, rules);
        REQUIRE(battle.rounds.size() == 6);
        CHECK(battle.rounds[3].attacker.destroyed.empty());
        CHECK(battle.rounds[5].attacker.destroyed == ships(0, 1));
    }
    SECTION("a relic's extra hit lets the first ship live a round longer") {
        defender.extra_hits = 1;
        CHECK(fought(attacker, defender, rules).rounds.size() == 2);
    }
    SECTION("a minefield fires before the first round, even at an empty star") {
        defender = deadly({});
        defender.minefields = 1;
        const Battle battle = fought(deadly(ships(7)), defender, rules);
        CHECK(battle.mines.destroyed == ships(6));
        CHECK(battle.attackers_left == ships(1));
    }
    SECTION("a fleet leaves once it has lost its set share") {
        attacker = harmless(ships(10));
        attacker.retreat_percent = 30;
        const Battle battle = fought(attacker, deadly(ships(0, 1)), rules);
        CHECK(battle.result == BattleResult::retreated);
        CHECK(battle.attackers_left == ships(7));
    }
    SECTION("a fleet that falls back from a far larger one pays the toll, or its own share if that is more") {
        const auto [share, left] = GENERATE(std::pair(10, 5), std::pair(50, 5), std::pair(71, 2));
        attacker = deadly(ships(0, 10));
        attacker.retreat_percent = share;
        const Battle battle = fought(attacker, deadly(ships(40)), rules);
        CHECK(battle.result == BattleResult::retreated);
        CHECK(battle.attackers_left == ships(0, left));
        CHECK(battle.defenders_left == ships(30));
    }
    SECTION("a fleet that wins takes the whole last volley, whatever its order") {
        attacker = deadly(ships(0, 10));
        attacker.retreat_percent = 10;
        const Battle battle = fought(attacker, deadly(ships(0, 8)), rules);
        CHECK(battle.result == BattleResult::captured);
        CHECK(battle.attackers_left == ships(0, 2));
    }
    SECTION("a minefield can turn a fleet back before it fires") {
        attacker = deadly(ships(4));
        attacker.retreat_percent = 25;
        defender = deadly(ships(1));
        defender.minefields = 1;
        const Battle battle = fought(attacker, defender, rules);
        CHECK(battle.result == BattleResult::retreated);
        CHECK(battle.rounds.empty());
        CHECK(battle.attackers_left == ships(2));
    }
    SECTION("a lone ship has no one left to fall back") {
        attacker.retreat_percent = 10;
        CHECK(fought(attacker, deadly(ships(3)), rules).result == BattleResult::held);
    }
}

TEST_CASE("the keyed hash is SipHash-2-4") {
    // Its authors' test key, on the bytes 0 to 7.
    CHECK(keyed_hash({0x0706050403020100, 0x0f0e0d0c0b0a0908}, {0x0706050403020100}) == 0x93f5f5799a932462);
}

}  // namespace brawl::test
