#include <regex>

#include "server/challenge/trial.hpp"
#include "shared/game/embedded.hpp"
#include "shared/game/ruleset_file.hpp"
#include "tests/server/challenge/small_challenge.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

std::string error_of(const std::string& text) {
    const auto read = challenge::parse_challenge(text, "mine.toml");
    return read ? "accepted" : read.error();
}

TEST_CASE("A fault in a challenge's file is named with its line") {
    struct Case {
        std::string_view old;
        std::string_view fresh;
        std::string_view error;
    };
    for (const auto& [old, fresh, error] : std::initializer_list<Case>{
             {"silver = 6", "silver = 3", "2: par.silver: must be a whole number from 4 to 500"},
             {"[\"Den\"]", "[\"Dem\"]", "3: goal.take: no star is called \"Dem\""},
             {"take = [\"Den\"]", "keep = \"Den\"", "3: goal.keep: Den is not the player's"},
             {"take = [\"Den\"]", "defeat = [3]", "3: goal.defeat: seat 3 is no rival"},
             {"take = [\"Den\"]", "stars = 5", "3: goal.stars: the game has only 4 stars"},
             {"take = [\"Den\"]", "until = 5", "3: goal.until: must not be after gold's turn"},
             {"take =", "tkae =", "3: goal.tkae: unknown key; did you mean take?"},
             {"\"frontier\"", "\"chess\"", "4: rules: no ruleset is called \"chess\""},
             {"\"frontier\"", "{ extends = \"blitz\", ships.wasp.cost = 0 }", "4: rules.ships.wasp.cost: must be"},
             {"\"frontier\"", "{ extends = \"blitz\", shps = 1 }", "4: rules.shps: unknown key; did you mean ships?"},
             {"owner = 1", "owner = 3", "8: stars.owner: must be a whole number from 1 to 2"},
             {"owner = 1", "ships = { bee = 1 }", "8: stars.ships: needs an owner"},
             {"wasp = 60", "wisp = 60", "9: stars.ships.wisp: is no ship type; the types are wasp, bee,"},
             {"wasp = 60", "fortress = 1", "9: stars.ships.fortress: is no ship type"},
             {"home = 2,", "home = 2, owner = 1,", "10: stars.owner: a home belongs to its own seat"},
             {"home = 2,", "home = 2, fortresses = 3,", "10: stars.fortresses: must be a whole number from 0 to 2"},
             {"y = 16", "y = 12", "11: stars.name: Moor: it is closer than 5 squares to Home"},
             {"\"Wolf\"", "\"Wolf\"\nai = \"genius\"", "16: rivals.ai: an AI level is one of"},
             {"\"Wolf\"", "\"Wolf\"\naether = 3", "16: rivals.aether: needs rules with spells"},
             {"\"Wolf\"", "\"Wolf\"\nresearch = { drives = 1 }", "16: rivals.research: each step needs a level"},
             {"\"Wolf\"", "\"Wolf\"\n[[rivals]]\nname = \"Fox\"",
              "14: rivals: the map has 2 homes, so there must be 1"},
             {"to = \"Den\"", "to = \"Home\"", "18: solution.orders.to: is also where the ships are"},
             {"from = \"Home\", to = \"Den\"", "jump = 1", "18: solution.orders.to: missing: an order needs"},
             {"turn = 1,", "turn = 2, until = 1,", "18: solution.orders.until: must be a whole number from 2"},
             {"name = \"Small\"", "format = 2", "1: format: this file needs a newer release"},
         }) {
        INFO(fresh);
        CHECK(error_of(small_with(old, fresh)).substr(0, error.size() + 10) == "mine.toml:" + std::string(error));
    }
    CHECK(error_of(std::string(built_in_maps().front().text)).contains("this is a map"));
    CHECK(error_of(std::string(challenge::max_challenge_bytes + 1, ' ')).contains("larger than the limit of 256 KiB"));
}

TEST_CASE("A challenge reads the same however it was saved") {
    const auto clean = parsed(small_challenge);
    const auto from_windows =
        parsed("\ufeff" + std::regex_replace(std::string(small_challenge), std::regex("\n"), " \r\n"));
    CHECK(from_windows->id == clean->id);
    CHECK(parsed(small_with("wasp = 60", "wasp = 61"))->id != clean->id);
    CHECK(parsed(small_with("take = [\"Den\"]", "Take = \" DEN \""))->rules->goal.take ==
          std::vector<std::string>{"Den"});
    CHECK(parsed(small_with("width", "story = '''\nOne line,\r\n    wrapped.\n'''\nwidth"))->story ==
          std::vector<std::string>{"One line, wrapped."});
}

TEST_CASE("A goal is kept in the stored rules, and other rules have none") {
    const auto set =
        parsed(small_with("take = [\"Den\"]", "take = 'Den', keep = 'Farm', stars = 3, defeat = [2], until = 2"));
    const std::string text = to_toml(*set->rules);
    const RulesetPtr again = or_fail(parse_ruleset(text));
    CHECK(to_toml(*again) == text);
    CHECK((again->goal.enabled && again->goal.keep == std::vector<std::string>{"Farm"} && again->goal.until == 2));
    CHECK(again->turn_limit == 9);
    CHECK(!to_toml(**built_in_ruleset("odyssey")).contains("goal"));
}

TEST_CASE("The editor's starter is a challenge that can be played, on any built-in map") {
    for (const EmbeddedFile& file : built_in_maps()) {
        Map map = or_fail(parse_map(file.text));
        const bool marked = GENERATE(false, true);
        if (marked) map.nebulae.push_back({map.stars.front().position, 3 * one_square});
        std::ranges::find(map.stars, SeatId{1}, &MapStar::home)->name = "A \"b\" {c} \\";
        const auto set = parsed(challenge::starter_text(map));
        CHECK(set->map == map);
        CHECK(set->ruleset == (marked ? "odyssey" : "blitz"));
        CHECK(!or_fail(challenge::play(*set, {}, 1)));
    }
}

}  // namespace
}  // namespace brawl::test
