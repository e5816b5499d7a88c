#include "server/engine/size.hpp"

#include "server/engine/turn.hpp"
#include "tests/scenarios/scenario.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

Scenario three_yards_and_a_far_star() {
    return Scenario({{"Home", 10, 10, Colour::yellow, blue},
                     {"Left", 12, 10, Colour::yellow, blue},
                     {"Right", 14, 10, Colour::yellow, blue},
                     {"Far", 190, 10, Colour::yellow, blue},
                     {"Rival", 10, 190, Colour::yellow, red},
                     {"Other", 20, 190, Colour::yellow, red},
                     {"Third", 30, 190, Colour::yellow, red}});
}

TEST_CASE("A seat cannot order more fleets than its limit, counting those that wait") {
    Scenario world = three_yards_and_a_far_star();
    world.game.fleet_limit = 3;
    world.at("Home").idle = ships(9);
    world.send("Home", "Far", ships(1));
    world.send("Home", "Far", ships(1)).delay = 5;
    world.play();
    world.send("Home", "Far", ships(1));
    CHECK(world.refusal(blue).empty());
    world.send("Home", "Far", ships(1));
    world.send("Home", "Far", ships(1));
    CHECK_THAT(world.refusal(blue), mentions("at most 3 fleets"));
}

TEST_CASE("Rally points leave room for a turn's moves, and send the largest stacks first") {
    Scenario world = three_yards_and_a_far_star();
    world.game.fleet_limit = max_moves + 2;
    world.empire(blue).rally = world["Far"];
    world.at("Home").idle = ships(1);
    world.at("Left").idle = ships(5);
    world.at("Right").idle = ships(3);
    world.play(3);
    REQUIRE(world.game.fleets.size() == 2);
    CHECK(world.game.fleets[0].ships == ships(5));
    CHECK(world.game.fleets[1].ships == ships(3));
    CHECK(world.at("Home").idle.covers(ships(1)));
}

TEST_CASE("Past a turn's limit of rounds, battles are fought alike and reported by their results") {
    Scenario world(rows_of_stars(998), R"(
        combat = { max_rounds = 50, neutral_to_hit = 0 }
        ships.wasp.attack_dice = 0)");
    engine::GameState& game = world.game;
    game.fleet_limit = engine::most_fleets / 2;
    for (std::size_t star = 0; star < game.owners.size(); ++star) {
        if (game.owners[star]) continue;
        game.fleets.push_back(
            {.owner = blue, .ships = ships(1), .target = static_cast<StarId>(star), .launch = 1, .arrival = 1});
    }
    engine::GameState unlimited = game;
    unlimited.fleet_limit = 0;
    const auto rounds_of = [](engine::GameState& state) {
        resolve_turn(state, std::vector<Orders>(2));
        std::size_t rounds = 0;
        for (const BattleReport& report : state.report.battles) rounds += report.battle.rounds.size();
        return rounds;
    };
    CHECK(rounds_of(game) == engine::most_reported_rounds);
    CHECK(rounds_of(unlimited) == 996 * 50);
    CHECK(game.report.battles.size() == 996);
    CHECK(hash_of(game) == hash_of(unlimited));
}

}  // namespace
}  // namespace brawl::test
