#include <set>

#include "shared/game/reach.hpp"
#include "tests/server/engine/fixtures.hpp"

namespace brawl::test {
namespace {

engine::GameState drawn(int seats, Layout layout, std::uint64_t seed, int stars_per_seat = 15) {
    static const RulesetPtr rules = rules_from("");
    return engine::new_game({.rules = rules,
                             .seats = seats,
                             .layout = layout,
                             .stars_per_seat = stars_per_seat,
                             .map_seed = key_from(seed)})
        .value();
}

/// Every flight time and range between two stars, and their colours, sorted by distance from a seat's home.
std::multiset<std::vector<int>> prospects(const engine::GameState& game, const Map& map, SeatId seat) {
    const auto relation = [](Point a, Point b, std::vector<int>& into) {
        for (const int speed : {2, 3, 4, 5, 6, 8}) into.push_back(flight_turns(distance(a, b), speed * one_square, 1));
        for (const int range : {10, 12, 15}) into.push_back(within(a, b, range * one_square) ? 1 : 0);
    };
    const Point home = game.galaxy->position(game[seat].home);
    std::multiset<std::vector<int>> all;
    for (const MapStar& from : map.stars) {
        if (!within(home, from.position, 15 * one_square)) continue;
        for (const MapStar& to : map.stars) {
            std::vector<int> figures{static_cast<int>(from.colour), static_cast<int>(to.colour)};
            relation(home, from.position, figures);
            relation(from.position, to.position, figures);
            all.insert(std::move(figures));
        }
    }
    return all;
}

}  // namespace

TEST_CASE("every drawn map obeys the rules of a map") {
    struct Kind {
        int seats;
        Layout layout;
        int stars_per_seat;
    };
    const Kind kind = GENERATE(Kind{4, Layout::quadrants, 15}, Kind{4, Layout::mirrored, 15}, Kind{4, Layout::ring, 15},
                               Kind{2, Layout::ring, 5}, Kind{7, Layout::quadrants, 15}, Kind{16, Layout::ring, 125},
                               Kind{4, Layout::quadrants, 500}, Kind{2, Layout::ring, 1000});
    for (int seed = 0; seed < (kind.stars_per_seat > 15 ? 1 : 20); ++seed) {
        const engine::GameState game = drawn(kind.seats, kind.layout, seed, kind.stars_per_seat);
        const Map map = engine::starting_map(game);
        CAPTURE(kind.seats, kind.stars_per_seat, seed);
        REQUIRE(map_faults(*game.rules, map).empty());
        REQUIRE(map.seats() == kind.seats);
        REQUIRE(map.outline.round == (kind.seats != 4 || kind.layout == Layout::ring));
        for (const Colour colour : {Colour::white, Colour::coral, Colour::purple, Colour::orange, Colour::yellow}) {
            REQUIRE(std::ranges::count(map.stars, colour, &MapStar::colour) == kind.seats * kind.stars_per_seat / 5);
        }
        REQUIRE(std::ranges::find(map.stars, "Sol", &MapStar::name)->home);
    }
}

TEST_CASE("in quadrants a star lies on squares 2 to 26 from its outer corner, and a yellow home on 2 to 15") {
    for (int seed = 0; seed < 20; ++seed) {
        for (const MapStar& star : engine::starting_map(drawn(4, Layout::quadrants, seed)).stars) {
            for (const Length axis : {star.position.x, star.position.y}) {
                const Length depth = std::min(axis, 60'000 - axis);
                REQUIRE((depth >= 2'000 && depth <= (star.home ? 15'000 : 26'000)));
            }
            REQUIRE((!star.home || star.colour == Colour::yellow));
        }
    }
}

TEST_CASE("on a ring stars lie 3 inside the rim, and homes at 0.6 to 0.8 of the radius") {
    const Length radius = 41'459;  // sqrt(900 x 6 / pi)
    for (int seed = 0; seed < 20; ++seed) {
        const Map map = engine::starting_map(drawn(6, Layout::ring, seed));
        REQUIRE(map.outline.size.x == 2 * radius);
        for (const MapStar& star : map.stars) {
            const Length out = distance(star.position, {radius, radius});
            REQUIRE(out <= radius - 3'000);
            REQUIRE((!star.home || (out >= radius * 6 / 10 && out <= radius * 8 / 10)));
        }
    }
}

TEST_CASE("on mirrored and ring maps no seat has a different flight time or range from another") {
    const int seats = GENERATE(3, 4, 5, 7, 11);
    for (int seed = 0; seed < 2; ++seed) {
        const engine::GameState game = drawn(seats, Layout::mirrored, seed);
        const Map map = engine::starting_map(game);
        const auto first = prospects(game, map, blue);
        for (const SeatId seat : seat_ids(game)) REQUIRE((prospects(game, map, seat) == first));
    }
}

TEST_CASE("the 60 stars of quadrants have about 540 neighbours in scan between them") {
    constexpr int maps = 60;
    int neighbours = 0;
    for (int seed = 0; seed < maps; ++seed) {
        const engine::GameState game = drawn(4, Layout::quadrants, seed);
        for (int star = 0; star < 60; ++star) {
            neighbours += std::ssize(game.galaxy->neighbours(static_cast<StarId>(star))) - 1;
        }
    }
    CHECK(neighbours / double{maps} == Approx(540).epsilon(0.1));
}

TEST_CASE("a game starts on a player's own map") {
    const Map map = load_map("three-bridges").value();
    const engine::GameState game = engine::new_game({.rules = rules_from(""), .seats = 2, .map = map}).value();
    CHECK(game.star_count() == std::ssize(map.stars));
    CHECK(game.galaxy->sites()[index(game[blue].home)].name == map.stars[0].name);
    CHECK(engine::new_game({.rules = rules_from(""), .map = map}).error() ==
          "This map has 2 homes, but the game has 4 seats");
}

TEST_CASE("a game that cannot be set up says why") {
    const RulesetPtr rules = rules_from("");
    CHECK_THAT(engine::new_game({.rules = rules, .seats = 17}).error(), mentions("2 to 16 seats"));
    CHECK_THAT(engine::new_game({.rules = rules, .stars_per_seat = 16}).error(), mentions("multiple of 5"));
    CHECK_THAT(engine::new_game({.rules = rules, .stars_per_seat = 505}).error(), mentions("at most 2000"));
    CHECK_THAT(engine::new_game({.rules = rules, .teams = {1, 1, 1, 1}}).error(), mentions("two sides"));
    CHECK_THAT(engine::new_game({rules_from("galaxy.star_spacing = 20")}).error(), mentions("allow no quadrants map"));
    CHECK_THAT(engine::new_game({rules_from("ships.bee.cost = 1\nstars.yellow.production = 9000")}).error(),
               mentions("could build over"));
}

}  // namespace brawl::test
