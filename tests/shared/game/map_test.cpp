#include "shared/game/map.hpp"

#include "shared/game/embedded.hpp"
#include "tests/scenarios/scenario.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {

TEST_CASE("every built-in map is playable and even, and reads back as written") {
    REQUIRE(built_in_maps().size() >= 3);
    for (const EmbeddedFile& file : built_in_maps()) {
        CAPTURE(file.name);
        const Map map = load_map(std::string(file.name)).value();
        CHECK(map_faults(*rules_from(""), map).empty());
        CHECK(fairness_of(*rules_from(""), map).balance > 0.98);
        CHECK(parse_map(to_toml(map)) == map);
    }
}

TEST_CASE("a map keeps any name and place through its file") {
    Map map = load_map("three-bridges").value();
    map.stars[0].name = "北极 \"#\\ Зоря";
    map.stars[0].position = {6'001, 19'999};
    CHECK(parse_map(to_toml(map)) == map);
}

TEST_CASE("an error in a map file names its line") {
    const auto error = [](const std::string& star) {
        return parse_map("name = 'A'\nwidth = 40\nheight = 40\nstars = [\n" + star + "\n]", "a.toml").error();
    };
    CHECK(error("{ name = 'B', x = 1, y = 1, color = 'white' }") ==
          "a.toml:5: stars.color: unknown key; did you mean colour?");
    CHECK(error("{ name = 'B', y = 1, colour = 'white' }") == "a.toml:5: stars.x: missing");
    CHECK_THAT(error("{ name = 'B', x = nan, y = 1, colour = 'white' }"),
               mentions("a.toml:5: stars.x: must be a number"));
    CHECK_THAT(error("{ name = 'B', x = 1, y = 1, colour = 'blue' }"),
               mentions("a.toml:5: stars.colour: must be one of"));
    CHECK_THAT(error("{ name = \"B\\n\\u001b\", x = 1, y = 1, colour = 'white' }"), mentions("control characters"));
}

TEST_CASE("a fault in a map names its star") {
    Map map = load_map("three-bridges").value();
    const auto fault = [&] { return map_faults(*rules_from(""), map).at(0).cause; };
    MapStar& star = map.stars[5];
    star.name = "Odd";

    SECTION("outside") {
        star.position.x = 900 * one_square;
        CHECK(fault() == "Odd: it lies outside the map");
    }
    SECTION("crowded") {
        star.position = {map.stars[0].position.x + 4'999, map.stars[0].position.y};
        CHECK_THAT(fault(), mentions("Odd: it is closer than 5 squares"));
    }
    SECTION("cut off") {
        map.outline.size.y = star.position.y = 90 * one_square;
        CHECK_THAT(fault(), mentions("Odd: no chain of 10-square hops"));
    }
    SECTION("a second home") {
        star.home = blue;
        CHECK(fault() == "Odd: seat 1 has a home already");
    }
    SECTION("a mine as a home") {
        star.home = green;
        CHECK(fault() == "Odd: a home must be a shipyard, not a mine");
    }
    SECTION("a name used twice") {
        map.stars[0].name = "ODD";
        CHECK(fault() == "Odd: another star has the same name");
    }
}

TEST_CASE("fairness shows a home with less around it") {
    Map map = load_map("three-bridges").value();
    map.stars[1].colour = map.stars[3].colour = Colour::white;
    const Fairness fairness = fairness_of(*rules_from(""), map);
    CHECK(fairness.homes[1].production - fairness.homes[0].production == Approx(125));
    CHECK(fairness.balance == Approx(1300.0 / 1425));
}

}  // namespace brawl::test
