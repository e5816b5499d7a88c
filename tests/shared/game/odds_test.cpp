#include "shared/game/odds.hpp"

#include "shared/game/odds/methods.hpp"
#include "tests/scenarios/scenario.hpp"
#include "tests/support/property.hpp"

namespace brawl::test {

TEST_CASE("the odds match battles worked out by a separate program") {
    struct Known {
        const char* attacker;
        int attacker_hit;
        const char* defender;
        int defender_hit;
        double win;
        double survivors;
    };
    const std::vector<Known> battles{
        {"wasp=1", 60, "wasp=1,bee=1", 60, 0.020237801, 0.020237801},
        {"wasp=2", 60, "wasp=1,bee=1", 60, 0.373578813, 0.466439912},
        {"bee=3", 60, "wasp=1,bee=1", 60, 0.347408942, 0.651694548},
        {"wasp=2,bee=1", 60, "wasp=1,bee=1", 60, 0.842864416, 1.786820717},
        {"wasp=2,bee=2", 60, "wasp=1,bee=1", 60, 0.964703555, 2.947188181},
        {"wasp=3,bee=1", 60, "wasp=1,bee=1", 60, 0.978009668, 3.039962253},
        {"wasp=4", 60, "wasp=1,bee=1", 60, 0.969602472, 2.609415851},
        {"wasp=2", 90, "wasp=1,bee=1", 60, 0.860159559, 1.137794362},
        {"wasp=6,bee=4", 70, "wasp=5,bee=3", 70, 0.837434708, 3.957240135},
        {"wasp=10", 70, "wasp=5,bee=3", 70, 0.885711115, 3.337431828},
        {"bee=10", 70, "wasp=5,bee=3", 70, 0.013391322, 0.042819528},
        {"wasp=6,bee=4", 70, "wasp=5,bee=3", 90, 0.173345783, 0.404957101},
        {"wasp=12,bee=9", 90, "wasp=5,bee=3", 90, 1.000000000, 17.077835054},
        {"hornet=4,yellow-jacket=2", 80, "wasp=5,bee=3", 80, 0.570579917, 2.114882510},
        {"bee=1", 90, "yellow-jacket=1", 90, 0.012490684, 0.012490684},
        {"yellow-jacket=2", 90, "yellow-jacket=2", 90, 0.000343448, 0.000684991},
        {"hornet=1", 75, "wasp=2,bee=1", 65, 0.001185642, 0.001185642},
        {"hornet=2,wasp=3,yellow-jacket=2,bee=3", 85, "hornet=1,wasp=5,yellow-jacket=3,bee=3", 80, 0.359770593,
         1.572379693},
        {"hornet=5,wasp=10,yellow-jacket=4,bee=8", 90, "hornet=4,wasp=12,yellow-jacket=5,bee=9", 90, 0.165729838,
         0.934057109},
        {"wasp=20,bee=10", 75, "wasp=18,bee=14", 75, 0.216371132, 0.969313819},
    };
    const RulesetPtr rules = rules_from("");
    for (const Known& known : battles) {
        CAPTURE(known.attacker, known.defender);
        const Odds odds = battle_odds(*rules, plain_force(*parse_ships(*rules, known.attacker), known.attacker_hit),
                                      plain_force(*parse_ships(*rules, known.defender), known.defender_hit));
        CHECK(odds.exact);
        CHECK(std::abs(odds.win - known.win) < 1e-8);
        CHECK(std::abs(odds.attacker_survivors - known.survivors) < 1e-8);
    }
}

TEST_CASE("the real dice agree with the exact odds, with fortresses, mines, relics and retreats too") {
    const RulesetPtr rules = rules_from("extends = 'frontier'");
    check_property(40, [&](std::uint32_t seed) {
        Dice dice(seed);
        const auto force = [&](int most) {
            return Force{ships(dice.between(1, most), dice.below(most), dice.below(3), dice.below(3)),
                         dice.between(60, 90), dice.between(60, 90), dice.below(2)};
        };
        Force attacker = force(8);
        Force defender = force(5);
        attacker.retreat_percent = dice.below(2) * dice.between(20, 70);
        defender.minefields = dice.below(2);
        defender.ships[rules->defences.fortress] = dice.below(2);

        const Odds exact = battle_odds(*rules, attacker, defender);
        const Odds rolled = sampled_odds(*rules, attacker, defender, 10'000, seed);
        // Four standard errors at the widest.
        RC_ASSERT(std::abs(exact.win - rolled.win) < 0.02);
        RC_ASSERT(std::abs(exact.retreat - rolled.retreat) < 0.02);
        RC_ASSERT(std::abs(exact.attacker_survivors - rolled.attacker_survivors) < 0.25);
        RC_ASSERT(std::abs(exact.defender_survivors - rolled.defender_survivors) < 0.25);
    });
}

TEST_CASE("odds are exact up to 60 ships a side, and above that repeat and are within a point") {
    const RulesetPtr rules = rules_from("");
    CHECK(battle_odds(*rules, plain_force(ships(40, 20), 75), plain_force(ships(40, 20), 75)).exact);

    const auto [attacking, defending] =
        GENERATE(std::pair(ships(41, 20), ships(38, 22)), std::pair(ships(70, 30, 20, 10), ships(75, 40, 10, 8)),
                 std::pair(ships(0, 150), ships(30, 22)));
    const Force attacker = plain_force(attacking, 75);
    const Force defender = plain_force(defending, 75);
    const Odds estimate = battle_odds(*rules, attacker, defender);
    CHECK_FALSE(estimate.exact);
    CHECK(estimate.win == battle_odds(*rules, attacker, defender).win);
    CHECK(std::abs(estimate.win - exact_odds(Matchup(*rules, attacker, defender)).win) < 0.01);
}

TEST_CASE("a million ships get their odds too") {
    const RulesetPtr rules = rules_from("");
    CHECK(battle_odds(*rules, plain_force(ships(1'000'000), 90), plain_force(ships(500'000), 90)).win == 1);
}

}  // namespace brawl::test
