#include "client/session/odyssey/weight.hpp"

#include "shared/game/ruleset_file.hpp"
#include "tests/support/catch.hpp"

using namespace brawl;
using namespace brawl::client;

TEST_CASE("a few great ships weigh what they cost, and stock ships their count") {
    const RulesetPtr rules = built_in_ruleset("odyssey").value();
    const ShipType titan{.hits = 9, .cost = 3000};
    Roster roster(*rules);
    roster.set_own(0, titan);
    Ships titans;
    titans[rules->ships.size()] = 2;
    CHECK(weight_of(roster, titans) == 20);
    CHECK(weight_line(roster, titans) == "\nCosts as much as 20 Bees");
    CHECK(weight_of(roster, parse_ships(*rules, "wasp=7").value()) == 7);
}
