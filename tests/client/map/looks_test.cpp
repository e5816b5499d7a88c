#include <set>

#include "client/map/battle_formation.hpp"
#include "client/map/emphasis.hpp"
#include "client/map/galaxy_sketch.hpp"
#include "tests/client/session/small_galaxy.hpp"
#include "tests/support/property.hpp"

namespace brawl::client {
namespace {

using test::SmallGalaxy;

TEST_CASE("a stack's rank rises with its ships") {
    CHECK(stack_rank(1) == 0);
    CHECK(stack_rank(12) == 1);
    CHECK(stack_rank(129) == 4);
    CHECK(stack_rank(100'000) == highest_stack_rank);
    for (int ships = 0; ships < 400; ++ships) REQUIRE(stack_rank(ships) <= stack_rank(ships + 1));
}

TEST_CASE_METHOD(SmallGalaxy, "single ships between a seat's stars are traffic, but no attack is") {
    add_fleet(me, "wasp=1", sol, 12);
    add_fleet(rival, "wasp=1", sol, 12);
    add_fleet(me, "wasp=1", rigel, 12);
    add_fleet(me, "wasp=40", sol, 12);
    const auto traffic = [&](std::size_t fleet) { return is_traffic(view, view.fleets[fleet], largest_force(view)); };
    CHECK(traffic(0));
    for (const std::size_t fleet : {1, 2, 3}) CHECK_FALSE(traffic(fleet));
    view.fleets[3].rallying = true;
    CHECK_FALSE(traffic(3));
    CHECK_FALSE(is_traffic(view, view.fleets[0], 3));
}

TEST_CASE_METHOD(SmallGalaxy, "the stars in the news are named once, the seat's own battles first") {
    view.report.battles = {{.star = naos, .attacker = rival}, {.star = rigel, .attacker = me, .defender = rival}};
    view.report.events = {{.kind = EventKind::terraformed, .star = sol}, {.star = rigel}, {}};
    CHECK(stars_in_news(view) == std::vector{rigel, sol, naos});
}

TEST_CASE("a game has one sky, and other games have others") {
    CHECK(sky_named("5f0c") == sky_named("5f0c"));
    std::set<Ink> gases;
    std::set<int> clouds;
    for (int game = 0; game < 100; ++game) {
        const SkyLook sky = sky_named(std::to_string(game * 7919));
        gases.insert(sky.gas);
        clouds.insert(sky.seed);
    }
    CHECK(gases.size() == 8);
    CHECK(clouds.size() > 90);
}

TEST_CASE("every star lies in its owner's territory, and every border closes") {
    test::check_property(25, [](const std::array<std::uint8_t, 16>& owners) {
        const SpaceGrid grid{{-10, -10}, 2, 70, 70};
        std::vector<Patch> patches;
        for (int star = 0; star < 16; ++star) {
            if (owners[star] % 4 == 3) continue;
            patches.push_back(
                {Patch::Kind::territory, {star % 4 * 5000, star / 4 * 5000}, 0, static_cast<SeatId>(owners[star] % 4)});
        }
        const Territory territory(grid, {}, patches);
        for (const Patch& star : patches) {
            const Territory::Claim claim =
                territory.at((star.centre.y / 500 + 20) * grid.width + star.centre.x / 500 + 20);
            RC_ASSERT(claim.owner == star.owner && claim.depth > 0);
        }
        const std::vector<BorderPiece> borders = territory.borders();
        RC_ASSERT(borders.empty() == patches.empty());
        for (const BorderPiece& piece : borders) {
            RC_ASSERT(std::ranges::any_of(borders, [&](const BorderPiece& next) {
                return next.owner == piece.owner && length_of(next.from - piece.to) < 0.01F;
            }));
        }
    });
}

TEST_CASE("the curves of a lone star's border keep closer to its circle than the straight pieces do") {
    const Territory territory({{-10, -10}, 1, 20, 20}, {}, {{Patch::Kind::territory, {0, 0}, 0, SeatId{0}}});
    const std::vector<BorderPiece> borders = territory.borders();
    REQUIRE(borders.size() > 20);
    float straight = 0;
    float curved = 0;
    for (const BorderPiece& piece : borders) {
        const float radius = (length_of(piece.from) + length_of(piece.to)) / 2;
        const Vec middle = between(piece.from, piece.to, 0.5F);
        straight += std::abs(length_of(middle) - radius);
        curved += std::abs(length_of(middle + piece.bow) - radius);
    }
    CHECK(curved < straight / 3);
}

TEST_CASE_METHOD(SmallGalaxy, "an example galaxy has the seats, the stars and the layout of its settings") {
    const int seats = GENERATE(2, 4, 7, 16);
    const Layout layout = GENERATE(Layout::quadrants, Layout::mirrored, Layout::ring);
    const Map map = example_map(view.rules->galaxy, layout, seats, 20);
    CHECK(map.seats() == seats);
    REQUIRE(std::ssize(map.stars) == 20 * seats);
    CHECK(map.outline.round == (seats != 4 || layout == Layout::ring));
    const Rect whole{{0, 0}, in_squares(map.outline.size)};
    CHECK(
        std::ranges::all_of(map.stars, [&](const MapStar& star) { return whole.contains(in_squares(star.position)); }));
    if (!map.outline.round)
        CHECK((map.stars[5].position.y == map.stars[25].position.y) == (layout == Layout::mirrored));
    const GalaxySketch sketch = sketch_of(map);
    CHECK(std::ranges::count(sketch.territory, Patch::Kind::territory, &Patch::kind) == seats);
}

TEST_CASE_METHOD(SmallGalaxy, "the fleets close but never cross, and the count on show is the battle's own") {
    test::check_property(20, [&](std::array<std::uint8_t, 4> counts, std::uint64_t seed) {
        Dice dice(seed);
        const Battle battle = fight(*view.rules, plain_force({{counts[0] + 1, counts[1]}}, 70),
                                    plain_force({{counts[2] + 1, counts[3]}}, 70), dice);
        const BattleScript script = stage_battle(*view.rules, battle);
        const BattleStage stage = stage_for(view, {rigel, me, rival, battle}, {{0, 0}, {1300, 380}}, 0);
        const Formation formation(script, stage);
        for (int act = 0; act < script.acts(); ++act) {
            for (const int side : {0, 1}) {
                RC_ASSERT(script.lost_by(side, act + 1.0F) == script.losses[act][side]);
                for (std::size_t mark = 0; mark < script.marks[side].size(); ++mark) {
                    const Vec place = formation.place_of(side, mark, act + 0.5F);
                    RC_ASSERT(stage.box.contains(place) && (place.x < stage.box.centre().x) == (side == 0));
                }
            }
        }
    });
}

TEST_CASE_METHOD(SmallGalaxy, "a battle's stills show each round's losses in turn, and then the result") {
    Dice dice(7);
    const Battle battle = fight(*view.rules, plain_force({{20, 5}}, 70), plain_force({{15, 8}}, 70), dice);
    const BattleScript script = stage_battle(*view.rules, battle);
    REQUIRE(script.acts() > 1);
    float time = script.end();
    for (int act = 0; act < script.acts(); ++act) {
        time = script.still_from(time, 1);
        for (const int side : {0, 1}) CHECK(script.lost_by(side, time) == script.losses[act][side]);
    }
    CHECK(script.still_from(time, 1) == script.end());
    CHECK(script.still_from(script.end(), -1) == time);
}

}  // namespace
}  // namespace brawl::client
