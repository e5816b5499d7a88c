#include "client/session/words/figures.hpp"

#include <fmt/format.h>

#include "client/session/odyssey/words.hpp"
#include "client/session/planning/budget.hpp"
#include "client/session/words/challenge_words.hpp"
#include "client/session/words/sides.hpp"
#include "client/session/words/wording.hpp"
#include "shared/game/odyssey/perks.hpp"

namespace brawl::client {
namespace {

using Topic = Figure::Topic;

std::string turns_or_more(std::optional<int> turns) {
    return turns ? plural(*turns, "{} turn", "{} turns") : fmt::format("over {} turns", forecast_horizon);
}

bool has_level_fees(const Ruleset& rules) {
    return std::ranges::any_of(rules.levels, [](const LevelRules& level) { return level.fee > 0; });
}

Figure stars_figure(const View& view) {
    const int stars = stars_with_allies(view, *view.seat);
    const int goal = stars_to_win(view);
    const bool joint = stars != view[*view.seat].stars;
    const char* name = joint ? "Stars with allies" : "Stars";
    if (view.rules->goal.enabled) {
        const std::string count =
            is_won_by_stars(*view.rules) ? fmt::format("{} of {}", stars, goal) : std::to_string(stars);
        return {Topic::stars, name, count, count,
                fmt::format("The galaxy has {} stars. Only this challenge’s goal wins it.", view.star_count)};
    }
    return {Topic::stars, name, fmt::format("{} of {} to win", stars, goal), fmt::format("{} of {}", stars, goal),
            fmt::format("End a turn with {} of the {} stars to win. After turn {} the most stars win.", goal,
                        view.star_count, view.rules->turn_limit)};
}

Figure output_figure(const View& view, const Ledger& ledger) {
    std::string uses = fmt::format("Ships: {}", points_text(ledger.ships_paid));
    const auto add = [&](std::string_view use, Points points) {
        if (points > 0) uses += fmt::format("\n{}: {}", use, points_text(points));
    };
    add("Gold", ledger.minted);
    add(capitalised(debt_name(*view.rules)), ledger.debt_paid);
    add("Terraforming", ledger.terraforming_paid);
    add("Mines, which pay only debt", ledger.unused);
    const OdysseyEmpire& own = view.empire.odyssey;
    const Perks perks(*view.rules, own.lore);
    if (const int bonus = output_percent(perks, own.stars_behind) - output_percent(perks, 0); bonus > 0) {
        uses += fmt::format("\nIt includes +{}% for being behind the leader, which goes as you catch up.", bonus);
    }
    return {Topic::output, "Output", points_text(ledger.output) + " a turn", points_text(ledger.output),
            fmt::format("Each star you own raises all output by {:.3g}%. This turn it goes to:\n{}",
                        100.0 / view.rules->stars_to_double, uses)};
}

Figure gold_figure(const Planner& planner) {
    const View& view = planner.view();
    const std::string left = points_text(std::max<Points>(0, budget_of(view, planner.orders()).left));
    const Points income = planner.outlook().this_turn.minted * view.rules->treasury.yield_percent / 100;
    return {Topic::gold, "Gold", fmt::format("{}  +{}", left, points_text(income)), left,
            fmt::format("{} in the treasury, and {} after this turn's orders. Shipyards mint it with their gold share.",
                        points_text(view.empire.gold), left)};
}

Figure ore_figure(const View& view, const Ledger& ledger) {
    const Ruleset& rules = *view.rules;
    const auto best = [&](ShipClass ship_class) {
        return rules.ships[type_to_build(rules, ship_class, 100 * one_ton)].plural;
    };
    const std::string reserve = tons_text(view.empire.ore) + " t";
    const std::string designs =
        rules.designs.enabled
            ? fmt::format(" A design costs {} more for each ton that you lack.", rules.designs.missing_ton_cost)
            : "";
    return {Topic::ore, "Adamantine", fmt::format("{}  +{}", reserve, tons_text(ledger.ore_dug, 2)), reserve,
            fmt::format("Your reserve, and what your mines dig this turn. While it lasts, shipyards build {} and {}. A "
                        "mine digs nothing while it pays debt.{}",
                        best(ShipClass::attack), best(ShipClass::defence), designs)};
}

Figure debt_figure(const Planner& planner) {
    const Forecast& outlook = planner.outlook();
    const Ruleset& rules = *planner.view().rules;
    const std::string name = capitalised(debt_name(rules));
    const std::string source =
        fmt::format("{} are bought on credit. Debt takes all of a mine's output, and {}% of a shipyard's.",
                    has_level_fees(rules) ? "Levels and garrisons" : "Garrisons", rules.levy_percent);
    if (outlook.empire.debt == 0) return {Topic::debt, name, "none", "none", source};
    const std::string debt = points_text(outlook.empire.debt + one_point - 1);
    const std::string turns = turns_or_more(outlook.turns_in_debt);
    return {Topic::debt, name, fmt::format("{} · {}", debt, turns), debt,
            fmt::format("{}\nYou pay {} this turn, and are clear in {}.", source,
                        points_text(outlook.this_turn.debt_paid), turns)};
}

std::string next_level_text(const View& view) {
    const Ruleset& rules = *view.rules;
    const int level = view[*view.seat].level;
    if (std::cmp_greater_equal(level + 1, rules.levels.size())) return "This is the highest level.";
    const LevelRules& next = rules.levels[level + 1];
    const int points = next.points - view.empire.experience;
    const int conquests = (points + rules.conquest_points - 1) / std::max(1, rules.conquest_points);
    std::string gains = rules.research.enabled ? "a step of research"
                                               : gains_text(abilities_at(rules, level), abilities_at(rules, level + 1));
    if (rules.discoveries.enabled) gains += gains.empty() ? "a discovery" : ", and a discovery";
    const std::string fee = next.fee == 0
                                ? "It is free."
                                : fmt::format("It adds {} of debt for each star you then own, about {}.", next.fee,
                                              grouped(next.fee * (view.empire.holdings.size() + conquests)));
    return plural(conquests, "Level {1} is {0} conquest away ({2} of {3} points) and brings {4}. {5}",
                  "Level {1} is {0} conquests away ({2} of {3} points) and brings {4}. {5}", level + 1,
                  view.empire.experience, next.points, gains, fee);
}

Figure level_figure(const Planner& planner) {
    const View& view = planner.view();
    const Abilities can = abilities_of(view, *view.seat);
    Figure figure{Topic::level, fmt::format("Level {}", view[*view.seat].level),
                  fmt::format("{}% to hit · speed {}", can.to_hit, can.speed / one_square),
                  fmt::format("{}% to hit", can.to_hit), abilities_text(can) + "\n" + next_level_text(view)};
    if (planner.can_order() && research_to_choose(view, planner.orders()) > 0) {
        figure.value = "Choose research";
        figure.brief = "Research";
        figure.urgent = true;
    }
    return figure;
}

Figure terraforming_figure(const View& view, const Forecast& outlook) {
    const StarView& star = view.stars[*outlook.terraforming];
    const std::string turns = turns_or_more(outlook.turns_to_terraform);
    return {
        Topic::terraforming, "Terraforming", fmt::format("{} · {}", star.name, turns), turns,
        fmt::format("{} turns {} in {}: {} of {} is paid. Terraforming takes up to {}% of each shipyard's output, "
                    "after debt. All waiting stars are done in {}.",
                    star.name, colour_names[std::min(index(star.body.colour) + 1, colour_names.size() - 1)], turns,
                    points_text(view.empire.terraforming_fund), points_text(terraforming_cost(*view.rules, star.body)),
                    view.rules->levy_percent, turns_or_more(outlook.turns_of_terraforming))};
}

}  // namespace

std::string_view debt_name(const Ruleset& rules) {
    return has_level_fees(rules) ? "research debt" : "garrison debt";
}

std::vector<Figure> empire_figures(const Planner& planner) {
    const View& view = planner.view();
    if (!view.seat) return {};
    const Forecast& outlook = planner.outlook();
    std::vector<Figure> figures{stars_figure(view)};
    if (auto beacons = beacon_figure(view)) figures.push_back(*beacons);
    figures.push_back(output_figure(view, outlook.this_turn));
    if (auto aether = aether_figure(view, planner.orders())) figures.push_back(*aether);
    if (view.rules->treasury.enabled) figures.push_back(gold_figure(planner));
    figures.push_back(ore_figure(view, outlook.this_turn));
    if (has_level_fees(*view.rules) || outlook.empire.debt > 0) figures.push_back(debt_figure(planner));
    figures.push_back(level_figure(planner));
    if (outlook.terraforming) figures.push_back(terraforming_figure(view, outlook));
    return figures;
}

}  // namespace brawl::client
