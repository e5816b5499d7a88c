#include "shared/game/embedded.hpp"
#include "shared/game/ruleset_file.hpp"
#include "tests/scenarios/scenario.hpp"
#include "tests/support/property.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::test {
namespace {

std::string ruleset_error(std::string_view text) {
    const auto rules = parse_ruleset(text, "mine.toml");
    return rules ? "" : rules.error();
}

}  // namespace

TEST_CASE("blitz changes only its own figures") {
    const Ruleset& blitz = **built_in_ruleset(" Blitz ");
    CHECK(blitz.starting_ships == ships(6, 6));
    CHECK(blitz.levy_percent == 50);
    CHECK(blitz.garrison_cost == 1500);
    CHECK(blitz.terraforming_costs == std::vector{1000, 1500});
    CHECK(blitz.galaxy.layout == Layout::mirrored);
    CHECK(blitz.turn_limit == 120);
    CHECK(blitz.garrison_ships == ships(5, 3));
    CHECK_FALSE(blitz.treasury.enabled);
}

TEST_CASE("a printed ruleset reads back as the same ruleset") {
    for (const EmbeddedFile& file : built_in_rulesets()) {
        const std::string printed = to_toml(**built_in_ruleset(file.name));
        CHECK(to_toml(*rules_from(printed)) == printed);
        CHECK(rules_from(printed)->ships.size() == (*built_in_ruleset(file.name))->ships.size());
    }
}

TEST_CASE("a printed ruleset keeps the figures of a system that is off") {
    const std::string printed = to_toml(*rules_from("defences.fortress.hits = 9"));
    CHECK(rules_from(printed)->defences.fortress_figures.hits == 9);
}

TEST_CASE("a host's file extends a built-in ruleset") {
    const TempFolder folder;
    const auto rules = load_ruleset(folder.write("a.toml", "extends = 'blitz'\n[ships.wasp]\ncost = 500\n").string());
    REQUIRE(rules);
    CHECK((*rules)->ships[0].cost == 500);
    CHECK((*rules)->ships[0].attack_dice == 3);
    CHECK((*rules)->turn_limit == 120);
    CHECK((*rules)->name == "custom");
    CHECK_THAT(load_ruleset("bliz").error(), mentions("the built-in rulesets are blitz, classic, frontier"));
}

TEST_CASE("ship types are data") {
    const RulesetPtr rules = rules_from(R"(
        fleets.types = ["bee", "wasp", "queen"]
        combat.firing_order = ["queen", "wasp", "bee"]
        combat.line_order = ["bee", "wasp", "queen"]
        [ships.queen]
        name = "Queen"
        plural = "Queens"
        class = "attack"
        attack_dice = 6
        defence_dice = 2
        hits = 3
        cost = 900
        ore_tons = 2)");
    CHECK(describe(Roster(*rules), rules->garrison_ships) == "3 Bees, 5 Wasps");
    CHECK(rules->ships[type_to_build(*rules, ShipClass::attack, one_ton)].key == "wasp");
    CHECK(rules->ships[type_to_build(*rules, ShipClass::attack, 2 * one_ton)].key == "queen");
}

TEST_CASE("a bad ruleset gets its line, key and cause") {
    CHECK(ruleset_error("\n[victory]\nturn_limt = 9") ==
          "mine.toml:3: victory.turn_limt: unknown key; did you mean turn_limit?");
    CHECK(ruleset_error("[victory]\nturn_limit = '9'") ==
          "mine.toml:2: victory.turn_limit: must be a whole number from 1 to 5000, without quotes");
    CHECK_THAT(ruleset_error("[victroy]\nturn_limit = 9"), mentions("mine.toml:1: victroy: unknown key"));
    CHECK_THAT(ruleset_error("extends = 'blits'"), mentions("mine.toml:1: extends: must be one of"));
    CHECK_THAT(ruleset_error("galaxy.layout = 'spiral'"), mentions("galaxy.layout: must be one of \"quadrants\""));
    CHECK_THAT(ruleset_error("garrisons.ships = { wsap = 1 }"),
               mentions("garrisons.ships.wsap: is not one of the ship types"));
    CHECK_THAT(ruleset_error("combat.line_order = ['bee']"), mentions("must name each type"));
    CHECK_THAT(ruleset_error("market.enabled = true"), mentions("market.enabled: needs gold"));
    CHECK_THAT(ruleset_error("terraforming.costs = [1]"), mentions("(inherited): terraforming.costs needs a cost"));
    CHECK_THAT(ruleset_error("# cut off"), mentions("the file sets nothing"));
    CHECK_THAT(ruleset_error("format = 3"), mentions("newer release"));
    CHECK_THAT(ruleset_error("name = 'a'\nName = 'b'"), mentions("given twice"));
    CHECK_THAT(ruleset_error("\n\n[victory"), mentions("mine.toml:3: not valid TOML"));
    for (const char* line :
         {"name = “Long”", "name = \"Long”", "name = „Long“", "name = ‘Long’", "tags = [\"a\", “b”]"}) {
        CHECK_THAT(ruleset_error(std::string("\r\n") + line + "\r\n"),
                   mentions("mine.toml:2") && mentions("curly quotes"));
    }
    CHECK_THAT(ruleset_error("name = \"Ann’s\" oops # “so”"), mentions("not valid TOML") && !mentions("curly"));
}

TEST_CASE("a ruleset reads the same however it was saved") {
    CHECK(to_toml(*rules_from("\xEF\xBB\xBF\r\n  Extends = ' BLITZ '  \r\n\r\n[Galaxy]\rLayout\u00a0= 'Ring'\r\n")) ==
          to_toml(*rules_from("extends = 'blitz'\ngalaxy.layout = 'ring'")));
}

TEST_CASE("a ruleset that is too large or too deep is refused") {
    CHECK_THAT(ruleset_error(std::string(max_ruleset_bytes + 1, ' ')), mentions("larger than the limit"));
    CHECK_THAT(ruleset_error("a = " + std::string(30'000, '[')), mentions("not valid TOML"));
    for (const int depth : {5'900, 30'000}) {
        std::string key = "a";
        for (int level = 0; level < depth; ++level) key += ".a";
        CHECK_FALSE(ruleset_error(key + " = 1").empty());
    }
}

TEST_CASE("a ruleset with any figures changed is refused in one line, or reads back whole") {
    const std::string whole = to_toml(**built_in_ruleset("frontier"));
    check_property(150, [&](std::uint32_t seed) {
        Dice dice(seed);
        std::string text = whole;
        for (int change = 0; change < 3; ++change) {
            const auto digit = text.find_first_of("0123456789", dice.below(static_cast<int>(text.size())));
            if (digit != std::string::npos) text[digit] = static_cast<char>('0' + dice.below(10));
        }
        const auto rules = parse_ruleset(text);
        if (rules) {
            RC_ASSERT(to_toml(*rules_from(to_toml(**rules))) == to_toml(**rules));
        } else {
            RC_ASSERT(rules.error().starts_with("ruleset:") && !rules.error().contains('\n'));
        }
    });
}

TEST_CASE("ships as a command line gives them") {
    const RulesetPtr rules = rules_from("");
    CHECK(parse_ships(*rules, " Wasp = 2 , yellow-jacket=1,") == ships(2, 0, 0, 1));
    CHECK_THAT(parse_ships(*rules, "ant=1").error(), mentions("the types are wasp, bee, hornet, yellow-jacket"));
    for (const char* bad : {"wasp", "wasp=-1", "wasp=2x", "wasp=99999999999"}) CHECK_FALSE(parse_ships(*rules, bad));
}

}  // namespace brawl::test
