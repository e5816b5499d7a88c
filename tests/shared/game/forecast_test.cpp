#include "shared/game/forecast.hpp"

#include "tests/scenarios/scenario.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {

TEST_CASE("a forecast names the turns on which things then happen") {
    Scenario s({{"Home", 0, 0, Colour::yellow, blue},
                {"Mine", 6, 0, Colour::coral, blue},
                {"Far", 90, 0, Colour::yellow, red},
                {"A", 50, 50},
                {"B", 60, 60}},
               "extends = 'blitz'");
    s.set_level(blue, 4);
    s.orders(blue).buy_garrisons = true;
    s.orders(blue).splits = {{s["Home"], {.attack = 30}}};
    const Forecast expected = forecast(s.view(blue), s.orders(blue));
    CHECK(expected.empire.debt == 3'000'000);
    CHECK(expected.terraforming == s["Mine"]);

    std::optional<int> paid;
    std::optional<int> raised;
    std::optional<int> wasp;
    for (int turn = 1; turn <= 60; ++turn) {
        s.play();
        if (!paid && s.empire(blue).debt == 0) paid = turn;
        if (!raised && s.body("Mine").terraformed > 0) raised = turn;
        if (!wasp && count_class(Roster(*s.game.rules), s.at("Home").idle, ShipClass::attack) > 0) wasp = turn;
    }
    REQUIRE(raised);
    CHECK(expected.turns_in_debt == paid);
    CHECK(expected.turns_to_terraform == raised);
    CHECK(expected.shipyards[s["Home"]].attack->turns == wasp);
}

}  // namespace brawl::test
