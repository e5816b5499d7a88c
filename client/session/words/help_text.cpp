#include "client/session/words/help_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/session/odyssey/words.hpp"
#include "client/session/words/figures.hpp"
#include "client/session/words/officer_words.hpp"
#include "client/session/words/wording.hpp"
#include "client/session/words/worked_battle.hpp"

namespace brawl::client {
namespace {

std::string plurals_in(const Ruleset& rules, const std::vector<ShipTypeIndex>& order) {
    std::vector<std::string> names;
    for (const ShipTypeIndex type : order) {
        if (rules.defences.enabled || rules.ships[type].ship_class != ShipClass::station) {
            names.push_back(rules.ships[type].plural);
        }
    }
    return fmt::to_string(fmt::join(names, ", "));
}

std::string aim_text(const Ruleset& rules) {
    if (rules.goal.enabled) {
        return fmt::format(
            "This is a challenge: meet its goal by the end of turn {}. Its story and hints are in the menu.",
            rules.turn_limit);
    }
    return fmt::format(
        "End a turn with {}/{} of the stars{}, {}or be the last one in. After turn {} the "
        "most stars win, then the most production.",
        rules.victory_numerator, rules.victory_denominator,
        rules.few_sides.enabled ? " (more where there are few sides)" : "",
        rules.beacons.enabled ? "hold the Veil’s beacons, " : "", rules.turn_limit);
}

HelpTopic basics_topic(const Ruleset& rules) {
    const Roster stock(rules);
    return {"The basics",
            {{"The aim", aim_text(rules), {}, Diagram::aim},
             {"Your start",
              fmt::format("You have one star and {}. Each neutral star is guarded by {} at {}% to hit, "
                          "whole again for every battle.",
                          describe(stock, rules.starting_ships),
                          rules.guards.enabled ? "ships that match its worth," : describe(stock, rules.neutral_ships),
                          rules.neutral_to_hit)},
             {"Sending ships",
              "Drag from one of your stars to another star, or select yours and right-click the target. While you aim "
              "you see the arrival turn and your exact chance to win.",
              {},
              Diagram::sending},
             {"A turn",
              "Everyone gives orders at the same time, in secret. Then fleets launch, stars produce, fleets move and "
              "battles are fought. You can change any order until the turn resolves.",
              {},
              Diagram::turn}}};
}

HelpTopic stars_topic(const Ruleset& rules) {
    HelpTable table{{"Star", "Production", "Job", "Tons a turn"}};
    for (std::size_t colour = rules.colours.size(); colour-- > 0;) {
        const ColourRules& star = rules.colours[colour];
        table.push_back({capitalised(colour_names[colour]), grouped(star.production),
                         star.job == Job::mine ? "Mine" : "Shipyard", star.ore > 0 ? tons_text(star.ore, 2) : "–"});
    }
    return {"Stars",
            {{"Output",
              fmt::format("A star’s output is its production × (1 + stars owned / {}), so each conquest helps all your "
                          "stars. Ore grows the same way.",
                          rules.stars_to_double),
              table, Diagram::stars},
             {"Shipyards",
              "A shipyard divides its output between the attack and defence classes by its slider, and builds a ship "
              "each time a stock covers the cost. Lowering a share moves part of its stock to the other class."},
             {"Mines",
              "Mines dig Adamantine for the whole empire. While you hold enough, shipyards build the stronger ship of "
              "each class.",
              {},
              Diagram::economy}}};
}

HelpTopic ships_topic(const Ruleset& rules) {
    HelpTable table{{"Ship", "Class", "Attack dice", "Defence dice", "Cost"}};
    for (const ShipType& ship : rules.ships) {
        if (ship.ship_class == ShipClass::station) continue;
        table.push_back({ship.name, ship.ship_class == ShipClass::attack ? "Attack" : "Defence",
                         grouped(ship.attack_dice), grouped(ship.defence_dice),
                         grouped(ship.cost) + (ship.ore_tons > 0 ? fmt::format(" + {} t", ship.ore_tons) : "")});
    }
    return {
        "Ships and fleets",
        {{"Ships", "The attack class does the damage, and the defence class soaks it up.", table, Diagram::ships},
         {"Flight",
          fmt::format(
              "A fleet can go to any star that you have seen within range of one of your stars. It "
              "takes distance / speed turns, flies straight and cannot be recalled{}. Fleets do not meet in space.",
              rules.discoveries.enabled ? " unless a doctrine allows it" : "")},
         {"Rally points",
          "Newly built ships fly to the empire’s rally point by themselves. A star can have a rally point of its own, "
          "keep some ships at home, or opt out."},
         {"What you see",
          fmt::format(
              "Each of your stars scans {} squares. Beyond that, a star shows what was last seen there, and when. A "
              "fleet bound for one of your stars is seen from its launch. Everyone’s star count and level are public.",
              rules.scan),
          {},
          Diagram::reach}}};
}

HelpTopic combat_topic(const Ruleset& rules) {
    return {
        "Combat",
        {{"A shot",
          "A ship rolls its attack dice, and each succeeds at its owner’s chance to hit. The first ship in the enemy "
          "line rolls its defence dice to cancel hits. A hit that remains destroys it, and further hits pass to the "
          "next ship of that type."},
         {"A round",
          fmt::format("Every ship alive at the start of a round fires once.\nFiring order: {}.\nHit first: {}.",
                      plurals_in(rules, rules.firing_order), plurals_in(rules, rules.line_order))},
         {"The result", fmt::format("The attacker wins only if the defence is gone and an attacker is alive. If both "
                                    "sides die, or both stand after {} rounds, the star holds and the attacking fleet "
                                    "is lost. Your fleets that arrive in the same turn fight as one.",
                                    rules.max_rounds)},
         {"Garrisons",
          fmt::format("Buy them once, and every star you own or take has {} that never leave and are "
                      "whole again for every battle. They guard at once, and each star adds {} to your "
                      "{}. The best moment is often when the first enemy fleet sets out.",
                      describe(Roster(rules), rules.garrison_ships), grouped(rules.garrison_cost), debt_name(rules))}}};
}

HelpTable levels_table(const Ruleset& rules) {
    const bool ladder = !rules.research.enabled;
    HelpTable table{{"Level", "Points", "Fee a star"}};
    if (ladder) table[0].insert(table[0].end(), {"To hit", "Speed", "Range", "Terraform"});
    for (const LevelRules& level : rules.levels) {
        auto& row =
            table.emplace_back(std::vector{grouped(std::ssize(table) - 1), grouped(level.points), grouped(level.fee)});
        if (ladder) {
            row.insert(row.end(), {grouped(level.to_hit) + "%", grouped(level.speed), grouped(level.range),
                                   grouped(level.terraforming)});
        }
    }
    return table;
}

HelpTopic growth_topic(const Ruleset& rules) {
    return {"Levels and debt",
            {{"Experience",
              fmt::format("Each conquest gives {} points, but one star gives them to you at most once in {} turns. A "
                          "new level adds its fee to your debt for every star you own.",
                          rules.conquest_points, rules.conquest_cooldown),
              levels_table(rules), Diagram::levels},
             {capitalised(debt_name(rules)),
              fmt::format("Debt is paid before anything is built. Mines pay it instead of digging, "
                          "and debt and terraforming together take up to {}% of a shipyard’s output.",
                          rules.levy_percent)},
             {"Terraforming",
              fmt::format(
                  "A step moves a star up one colour: white, coral, purple, orange, yellow. A star’s steps cost {}. {}",
                  fmt::join(rules.terraforming_costs, ", then "),
                  rules.research.enabled ? "You choose the stars, once you have researched it."
                                         : "It starts by itself at the levels shown, one star at a time."),
              {},
              Diagram::terraforming}}};
}

}  // namespace

std::vector<HelpTopic> help_topics(const Ruleset& rules) {
    std::vector topics{worked_battle_topic(rules), basics_topic(rules), stars_topic(rules), ships_topic(rules),
                       combat_topic(rules),        growth_topic(rules), officers_topic()};
    for (HelpTopic& topic : frontier_help_topics(rules)) topics.push_back(std::move(topic));
    for (HelpTopic& topic : odyssey_help_topics(rules)) topics.push_back(std::move(topic));
    return topics;
}

}  // namespace brawl::client
