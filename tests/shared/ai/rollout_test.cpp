#include "shared/ai/search/rollout.hpp"

#include <fmt/format.h>

#include "shared/ai/frontier/in_rollouts.hpp"
#include "shared/ai/model/imagine.hpp"
#include "tests/scenarios/scenario.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// With the shortest foresight a rollout plays its launches, then three turns without orders.
constexpr int turns_rolled_out = 4;

TEST_CASE("A rollout's conquests, levels, debt and production are those of the engine") {
    const std::string base = GENERATE("classic", "blitz", "frontier");
    const int debt = GENERATE(0, 50'000);
    const bool garrisons = GENERATE(false, true);
    const int level = GENERATE(0, 1, 2);
    CAPTURE(base, debt, garrisons, level);
    // Unguarded stars leave the dice out of it, and the rival is out of sight.
    Scenario world({{"Home", 10, 10, Colour::yellow, blue},
                    {"Yard", 14, 10, Colour::yellow, blue},
                    {"Near", 12, 10, Colour::yellow, {}},
                    {"Next", 10, 14, Colour::yellow, {}},
                    {"Away", 150, 150, Colour::yellow, red},
                    {"Empty", 100, 10, Colour::white, {}},
                    {"Void", 10, 100, Colour::white, {}}},
                   fmt::format("extends = '{}'\ncombat.neutral_ships = {{}}", base));
    const Ruleset& rules = *world.game.rules;
    world.set_level(blue, level);
    // The first conquest brings a level, with its fee.
    world.empire(blue).experience = rules.levels[level + 1].points - 1;
    world.empire(blue).debt = debt * one_point;
    world.empire(blue).garrisons = garrisons;
    world.at("Home").idle = ships(4);

    const View view = world.view(blue);
    ai::Setting setting(view);
    const ai::Style style{.foresight = 1};
    ai::Rollout rollout(ai::imagine(view, setting), 0, style, 0);
    std::vector<ai::Launch> launches;
    for (const char* target : {"Near", "Next"}) {
        launches.push_back({setting.chart.node_of(world["Home"]), setting.chart.node_of(world[target]), ships(2)});
        world.send("Home", target, ships(2));
    }
    rollout.score(launches);
    world.play(turns_rolled_out);

    const ai::Board& board = rollout.last_board();
    const ai::Power& power = board.powers[0];
    const Empire& empire = world.empire(blue);
    const Abilities abilities = abilities_of(world.game, blue);
    REQUIRE(empire.holdings.size() == 4);
    CHECK(power.stars == 4);
    CHECK(power.experience == empire.experience);
    CHECK(power.level == world.game[blue].level);
    CHECK(power.speed == abilities.speed);
    CHECK(power.range == abilities.range);

    double imagined = 0;
    double built = 0;
    for (const Holding& holding : empire.holdings) {
        const ai::Post& post = board.posts[setting.chart.node_of(holding.id)];
        CHECK(post.owner == 0);
        imagined += static_cast<double>(cost_of(Roster(rules), post.ships)) + post.stock;
        built += static_cast<double>(cost_of(Roster(rules), holding.ships())) +
                 static_cast<double>(holding.attack_stock + holding.defence_stock) / one_point;
    }
    const auto owed = static_cast<double>(empire.debt) / one_point;
    CAPTURE(imagined, built, power.debt, owed);
    // A rollout pays a whole turn's levy for the end of a debt, so only a debt that lasts is followed exactly.
    const double slack = debt > 0 ? 5 : 0.15 * built;
    CHECK(std::abs(imagined - built) <= slack);
    CHECK(std::abs(power.debt - owed) <= slack);
}

TEST_CASE("In a rollout a beaten fleet falls back with as many ships as in the engine") {
    Scenario world({{"Home", 10, 10, Colour::white, blue}, {"Fort", 16, 10, Colour::white, red}},
                   "extends = 'frontier'");
    world.at("Home").idle = ships(10);
    world.at("Fort").idle = ships(200);
    const View view = world.view(blue);
    ai::Setting setting(view);
    const ai::Board board = ai::imagine(view, setting);
    const ai::Node fort = setting.chart.node_of(world["Fort"]);
    const auto retreat = ai::fall_back(board, {fort, 0, 0, ships(10)});
    REQUIRE(retreat);

    world.send("Home", "Fort", ships(10)).retreat_percent = 50;
    world.play(3);
    REQUIRE(world.game.fleets.size() == 1);
    const engine::Fleet& fleet = world.game.fleets.front();
    CHECK(retreat->ships == fleet.ships);
    CHECK(setting.chart[retreat->target].id == fleet.target);
    CHECK(retreat->eta == fleet.arrival - world.game.turn + 1);
}

TEST_CASE("In a rollout a seat mines a star that a fleet is bound for, and mints to pay for more") {
    Scenario world({{"Home", 10, 10, Colour::yellow, blue}, {"Fort", 16, 10, Colour::yellow, red}},
                   "extends = 'frontier'");
    world.at("Home").idle = ships(20);
    world.at("Fort").idle = ships(2);
    world.empire(blue).gold = 1000 * one_point;
    const View view = world.view(blue);
    ai::Setting setting(view);
    ai::Board board = ai::imagine(view, setting);
    const ai::Node home = setting.chart.node_of(world["Home"]);
    board.flights.push_back({home, 3, 1, ships(1)});
    board.index_flights();
    const ai::Style style;
    ai::Campaign campaign;
    plan(campaign, board, 0, style);
    CHECK(ai::fortify(board, campaign) == style.mint);
    CHECK(board.posts[home].minefields == 1);
    CHECK(board.powers[0].gold == 100);
}

}  // namespace
}  // namespace brawl::test
