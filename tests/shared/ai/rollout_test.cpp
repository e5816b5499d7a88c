#include "shared/ai/search/rollout.hpp"

#include <fmt/format.h>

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

}  // namespace
}  // namespace brawl::test
