#include "tests/server/engine/fixtures.hpp"

namespace brawl::test {

TEST_CASE("each owned star scans 15 squares") {
    Scenario s = with_far_rival(
        {{"Home", 0, 0, Colour::white, blue}, {"Edge", 9, 12, Colour::coral, red}, {"Beyond", 15.001, 0}});
    s.at("Edge").idle = ships(1, 2);
    s.empire(red).garrisons = true;
    const View view = s.view(blue);
    CHECK(view.stars.size() == 2);
    CHECK(view.stars[s["Edge"]].owner == red);
    CHECK(view.stars[s["Edge"]].ships == ships(1, 2));
    CHECK(view.stars[s["Edge"]].garrisoned);
    CHECK(view[red].stars == 2);
    CHECK_FALSE(view[red].strength);
}

TEST_CASE("a star once seen, or just lost, stays as a dated sighting") {
    Scenario s = with_far_rival({{"Home", 0, 0, Colour::white, blue},
                                 {"Outpost", 40, 0, Colour::white, blue},
                                 {"Rival", 42, 0, Colour::white, red}});
    s.at("Rival").idle = ships(9);
    s.play(2);
    s.send("Rival", "Outpost", ships(4));
    s.play(3);
    s.at("Rival").idle = armada;
    const View view = s.view(blue);
    CHECK(view.turn == 6);
    CHECK(view.stars[s["Rival"]].seen == 3);
    CHECK(view.stars[s["Rival"]].ships == ships(9));
    CHECK(view.stars[s["Outpost"]].owner == red);
    CHECK(view.stars[s["Outpost"]].ships == ships(4));
}

TEST_CASE("a fleet bound for the seat's star is seen from its launch, and no other fleet's target is") {
    Scenario s = with_far_rival({{"Home", 0, 0, Colour::white, blue},
                                 {"Near", 10, 0, Colour::white, red},
                                 {"Depot", 60, 0, Colour::white, red},
                                 {"Neutral", 10, 8}});
    s.at("Depot").idle = s.at("Near").idle = ships(9);
    s.send("Depot", "Home", ships(3));
    s.send("Depot", "Near", ships(4));
    s.send("Near", "Neutral", ships(5));
    s.play();
    const View view = s.view(blue);
    REQUIRE(view.fleets.size() == 2);
    const FleetView& inbound = *std::ranges::find(view.fleets, ships(3), &FleetView::ships);
    CHECK(inbound.target == s["Home"]);
    CHECK(inbound.arrival == 30);
    CHECK_FALSE(inbound.origin);
    const FleetView& passing = *std::ranges::find(view.fleets, ships(5), &FleetView::ships);
    CHECK(passing.position == Point{10'000, 2'000});
    CHECK(passing.heading == Point{0, 1'000});
    CHECK_FALSE(passing.target);
    CHECK(passing.arrival == 0);
}

TEST_CASE("a seat gets the report of each battle that it fought, and of no other") {
    Scenario s = border();
    s.at("Rival").idle = armada;
    s.send("Rival", "Neutral", armada);
    s.play();
    CHECK(s.view(red).report.battles.size() == 1);
    CHECK(s.view(blue).report.battles.empty());
    CHECK(full_view(s.game).report.battles.size() == 1);
}

TEST_CASE("team mates share scanning and range, never attack each other and win together") {
    Scenario s({{"Home", 0, 0, Colour::white, blue},
                {"Rival", 90, 90, Colour::white, red},
                {"Mate", 4, 0, Colour::white, green},
                {"Outpost", 50, 0, Colour::white, green},
                {"Near", 2, 0},
                {"Prize", 55, 0}});
    s.game[blue].team = s.game[green].team = 1;
    s.at("Home").idle = s.at("Mate").idle = armada;
    s.send("Home", "Prize", armada);
    CHECK(s.refusal(blue).empty());
    s.send("Home", "Mate", armada);
    CHECK(s.refusal(blue) == "Mate belongs to an ally");

    s.send("Home", "Near", armada);
    s.send("Mate", "Near", armada);
    s.play();
    CHECK(s.game.report.battles.size() == 1);
    CHECK(s.game.fleets.at(0).ships == armada);
    CHECK(s.game.outcome == Outcome{Ending::conquest, {0b101}, 1});
}

}  // namespace brawl::test
