#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/session/words/help_text.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {
namespace {

HelpTopic gold_topic(const Ruleset& rules) {
    HelpTopic topic{"Gold and market"};
    const MarketRules& market = rules.market;
    if (rules.treasury.enabled) {
        topic.sections.push_back(
            {"Treasury",
             fmt::format("A shipyard can put any share of its output into gold, which the whole empire "
                         "pools. 100 points of output give {} gold. You start with {}.",
                         rules.treasury.yield_percent, grouped(rules.treasury.starting_gold)),
             {},
             Diagram::gold});
    }
    if (market.enabled) {
        topic.sections.push_back(
            {"Market",
             fmt::format(
                 "Buy or sell up to {} tons of Adamantine a turn. All of a turn’s trades clear at one price, which "
                 "moves by {} for each ton of net demand, between {} and {}, and closes {}% of its gap to {} each "
                 "turn. A seller gets {}% less. You choose which ship class may use your ore, or save it.",
                 market.max_tons, market.step, market.floor_price, market.import_price, market.drift_percent,
                 market.base_price, market.spread_percent)});
    }
    if (rules.investment.enabled) {
        topic.sections.push_back(
            {"Investment", fmt::format("Scrap ships at one of your stars to raise its output by {}% a level. The "
                                       "levels take ships worth {}. Capture resets them.",
                                       rules.investment.bonus_percent, fmt::join(rules.investment.costs, ", then "))});
    }
    return topic;
}

void add_defence_help(const Ruleset& rules, std::vector<HelpSection>& sections) {
    const DefenceRules& defences = rules.defences;
    HelpTable table{{"Defence", "Gold", "Turns to build", "Limit"}};
    for (std::size_t kind = 0; kind < defences.kinds.size(); ++kind) {
        table.push_back(
            {capitalised(defence_names[kind]), grouped(defences.kinds[kind].cost), grouped(defences.kinds[kind].turns),
             fmt::format("{} {}", defences.kinds[kind].limit, kind == index(Defence::sentry) ? "in all" : "a star")});
    }
    const ShipType& fortress = rules.ships[defences.fortress];
    sections.push_back({"Building", "Defences are bought with gold.", table, Diagram::defences});
    sections.push_back(
        {"Sentries",
         fmt::format(
             "A sentry stands in open space within your range and scans {} squares. A rival’s star or fleet within {} "
             "finds it, and a hostile fleet within {} destroys it. A strike on a found sentry in range costs {} gold.",
             defences.sentry_scan, defences.sentry_found_within, defences.sentry_rammed_within, defences.strike_cost)});
    sections.push_back({"Minefields", fmt::format("A minefield is hidden, so no attacker’s odds include it. It fires "
                                                  "{} shots of {} dice before the first round and is then spent.",
                                                  defences.minefield_shots, defences.minefield_dice)});
    sections.push_back(
        {"Fortresses",
         fmt::format("A fortress cannot move. It has {} attack dice and {} defence dice, and takes {} hits to destroy.",
                     fortress.attack_dice, fortress.defence_dice, fortress.hits)});
}

HelpTopic war_topic(const Ruleset& rules) {
    HelpTopic topic{"Frontier warfare"};
    if (rules.defences.enabled) add_defence_help(rules, topic.sections);
    if (rules.relics.enabled) {
        topic.sections.push_back(
            {"Relics", fmt::format("One white star in each sector holds a relic, which helps its owner in every "
                                   "battle. Two of one kind do not add up.\n• {}\n• {}\n• {}",
                                   relic_text(rules, Relic::attack), relic_text(rules, Relic::defence),
                                   relic_text(rules, Relic::extra_hit))});
    }
    if (rules.retreat.enabled) {
        topic.sections.push_back({"Retreat", retreat_text(rules) +
                                                 " It checks after any minefield and after each round. A fleet that is "
                                                 "taking the star stays for the whole last volley."});
    }
    return topic;
}

/// A column for each branch, and a row for each step.
HelpTable research_table(const Ruleset& rules) {
    HelpTable table{{"Step", "Weapons", "Drives", "Sensors", "Terraforming"}};
    for (int step = 0;; ++step) {
        Research research{};
        for (std::size_t branch = 0; branch < research.size(); ++branch) {
            research[branch] = std::min(step, rules.research.steps(static_cast<Branch>(branch)));
        }
        if (std::ranges::max(research) < step) return table;
        const Abilities can = abilities_at(rules, 0, research);
        std::vector<std::string> row{
            step == 0 ? "At the start" : grouped(step), fmt::format("{}%", can.to_hit), grouped(can.speed / one_square),
            fmt::format("{} and {}", can.range / one_square, can.scan / one_square), grouped(can.terraforming)};
        for (std::size_t branch = 0; branch < research.size(); ++branch) {
            if (research[branch] < step) row[branch + 1].clear();
        }
        table.push_back(std::move(row));
    }
}

HelpTopic research_topic(const Ruleset& rules) {
    if (!rules.research.enabled) return {};
    return {
        "Research",
        {{"Choosing",
          "Conquests bring levels, and each level buys one step in any branch. Choose it in the Council; it applies "
          "from the next turn.",
          research_table(rules)},
         {"The branches",
          "• Weapons: the chance that each of your dice succeeds.\n"
          "• Drives: the squares that a new fleet flies in a turn.\n"
          "• Sensors: your range and your scan, in squares.\n"
          "• Terraforming: how often each star can be raised a colour, on its Develop page."},
         {"Mines into shipyards", "A mine that has been raised to purple may become a shipyard, on the same page."}}};
}

HelpTopic pacts_topic(const Ruleset& rules) {
    if (!rules.pacts.enabled) return {};
    return {"Pacts",
            {{"Three levels",
              "Each includes those before it. All pacts are public.",
              {{"Pact", "Gives"},
               {"Truce", "No attacks"},
               {"Trade", "Gifts of gold and ore"},
               {"Alliance", "Shared scan, range and victory"}},
              Diagram::pacts},
             {"Making and leaving",
              fmt::format("Both sides must agree, and an offer lapses after {}. Leaving takes {} of public notice. A "
                          "fleet that reaches a partner’s star turns back without a shot.",
                          plural(rules.pacts.offer_turns, "{} turn", "{} turns"),
                          plural(rules.pacts.notice_turns, "{} turn", "{} turns"))},
             {"Who may ally",
              "So that no one wins by signing, an alliance needs two seats with no other ally or team mate, two more "
              "still in the game, and together at most three quarters of the stars that win."}}};
}

}  // namespace

std::vector<HelpTopic> frontier_help_topics(const Ruleset& rules) {
    std::vector topics{gold_topic(rules), war_topic(rules), research_topic(rules), pacts_topic(rules)};
    std::erase_if(topics, [](const HelpTopic& topic) { return topic.sections.empty(); });
    return topics;
}

}  // namespace brawl::client
