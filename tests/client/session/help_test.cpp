#include "client/profile/choices.hpp"
#include "client/profile/settings.hpp"
#include "client/session/odyssey/words.hpp"
#include "client/session/words/worked_battle.hpp"
#include "shared/ai/bot.hpp"
#include "shared/game/embedded.hpp"
#include "shared/game/ruleset_file.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

std::string all_help(const Ruleset& rules) {
    std::string text;
    for (const HelpTopic& topic : help_topics(rules)) {
        for (const HelpSection& section : topic.sections) text += section.heading + ": " + section.words + "\n";
    }
    return text;
}

TEST_CASE("help takes its figures from the ruleset in play") {
    Ruleset rules = *built_in_ruleset("classic").value();
    CHECK_THAT(all_help(rules), test::mentions("3,000"));
    rules.garrison_cost = 4321;
    rules.scan = 77;
    CHECK_THAT(all_help(rules), test::mentions("4,321") && test::mentions("77 squares"));
}

TEST_CASE("help begins with a battle that the real dice fought, with a miss, a block and a kill") {
    const Ruleset rules = *built_in_ruleset(GENERATE("classic", "blitz", "frontier", "odyssey")).value();
    CHECK(help_topics(rules).front().sections.front().diagram == Diagram::duel);
    const WorkedBattle worked = worked_battle(rules);
    REQUIRE(worked.battle.rounds.size() == 2);
    CHECK(worked.battle.result == BattleResult::captured);
    const ShipType& defender = rules.ships[worked.defender];
    CHECK(shot_text(worked.battle.rounds[0].attacker, defender) == "2 hits, 2 blocked");
    CHECK(shot_text(worked.battle.rounds[0].defender, rules.ships[worked.attacker]) == "No hit");
    CHECK_THAT(shot_text(worked.battle.rounds[1].attacker, defender), test::mentions("the Bee is destroyed"));
    const std::vector<double> chances = chances_against_guard(rules);
    CHECK(std::ranges::is_sorted(chances));
    CHECK(chances.front() < chances.back());
}

TEST_CASE("help tells of a system only while it is on") {
    Ruleset rules = *built_in_ruleset("frontier").value();
    CHECK_THAT(all_help(rules), test::mentions("Market:") && test::mentions("Sentries:"));
    rules.market.enabled = false;
    CHECK_THAT(all_help(rules), !test::mentions("Market:"));
    CHECK(frontier_help_topics(*built_in_ruleset("blitz").value()).empty());
}

TEST_CASE("help has a page for each of odyssey's systems that is on, with its figures") {
    Ruleset rules = *built_in_ruleset("odyssey").value();
    rules.beacons.first_turn = 777;
    CHECK_THAT(all_help(rules), test::mentions("light in turn 777") && test::mentions("Storm (") &&
                                    test::mentions("Lithovores:") && test::mentions("Nebulae:"));
    rules.beacons.enabled = rules.spells.enabled = rules.peoples.enabled = false;
    CHECK_THAT(all_help(rules), !test::mentions("eacon") && !test::mentions("Storm") && !test::mentions("Lithovores"));
    CHECK(odyssey_help_topics(*built_in_ruleset("frontier").value()).empty());
}

TEST_CASE("odyssey is offered first once a game is finished, and a player's own choice stands") {
    Settings settings;
    CHECK(offered_rulesets(settings.finished_a_game).front() == "blitz");
    note_finished_game(settings);
    settings = parse_settings(to_toml(settings), "settings").settings;
    CHECK(offered_rulesets(settings.finished_a_game).front() == "odyssey");
    CHECK(settings.quick_rules == "odyssey");
    settings.quick_rules = "blitz";
    note_finished_game(settings);
    CHECK(settings.quick_rules == "blitz");
}

TEST_CASE("the menus offer every AI and ruleset that the server has") {
    CHECK(std::ranges::is_permutation(ai_levels, ai::level_names()));
    CHECK(ruleset_choices.size() == built_in_rulesets().size());
    for (const std::string_view name : ruleset_choices) CHECK(built_in_ruleset(name));
}

}  // namespace
}  // namespace brawl::client
