#include "client/session/words/calls_to_act.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/session/odyssey/choices.hpp"
#include "client/session/odyssey/weight.hpp"
#include "client/session/odyssey/words.hpp"
#include "client/session/words/sides.hpp"
#include "shared/game/concession.hpp"
#include "shared/game/odyssey/spells.hpp"

namespace brawl::client {
namespace {

std::optional<NewsItem> collapse_warning(const Planner& planner, const RecentTurns& recent, OddsCache& odds_cache,
                                         const Attack& attack) {
    const View& view = planner.view();
    const Force attacker = arriving_force(view, planner.orders(), attack.star, attack.arrival);
    if (attacker.ships.empty()) return std::nullopt;
    const Force defender = defence_under(view, planner.orders(), view.stars[attack.star], attack.arrival);
    const auto launch =
        recent.launch_of(attack.star, attack.arrival, arriving_force(view, {}, attack.star, attack.arrival), defender);
    if (!launch || launch->changes.empty()) return std::nullopt;
    const auto then = odds_cache.ask(launch->attacker, launch->defender);
    // Ships that the draft adds to the attack may mend it.
    const auto now = odds_cache.ask(attacker, defender);
    if (!then || !now || !has_collapsed(then->win, now->win)) return std::nullopt;
    return NewsItem{
        NewsTone::bad, fmt::format("Attack on {} is down to {}", star_name(view, attack.star), chance_text(now->win)),
        fmt::format("It was {} at launch. Since then: {}", chance_text(then->win), launch->changes), attack.star};
}

/// A new design comes to nothing while every shipyard's slider leaves its class out.
std::optional<NewsItem> idle_design_warning(const Planner& planner, ShipClass ship_class) {
    const Empire& empire = planner.empire();
    const Pattern pattern = empire.odyssey.patterns[index(ship_class)];
    const StarTable<ShipyardForecast>& shipyards = planner.outlook().shipyards;
    if (pattern == Pattern::stock || empire.odyssey.designs[index(pattern)].built || shipyards.empty())
        return std::nullopt;
    const bool attacks = ship_class == ShipClass::attack;
    for (const ShipyardForecast& shipyard : shipyards) {
        const Split split = empire.holdings[shipyard.id].split;
        if ((attacks ? split.attack : split.defence()) > 0) return std::nullopt;
    }
    return NewsItem{NewsTone::notable, "No shipyard builds " + empire.odyssey.designs[index(pattern)].type.plural,
                    fmt::format("Move a star's slider toward {}", attacks ? "attack" : "defence"),
                    shipyards.begin()->id};
}

NewsItem offer_call(const View& view, const SeatNames& names, const Offer& offer) {
    const std::string who = seat_label(view, names, offer.from);
    return {NewsTone::notable, fmt::format("{} offered", capitalised(pact_names[index(offer.level)])),
            offer.lapses == view.turn ? fmt::format("By {}. It lapses when this turn ends", who)
                                      : fmt::format("By {}, until turn {}", who, offer.lapses)};
}

}  // namespace

std::string fate_text(const Planner& planner, const Threat& threat, OddsCache& odds_cache, std::string_view verb) {
    if (comes_after_fall(odds_cache, planner.threats(), threat)) return "likely lost by then";
    return fmt::format("{} {}", verb, chance_text(chance_to_hold(odds_cache, threat)));
}

std::vector<CallToAct> calls_to_act(const Planner& planner, const RecentTurns& recent, const SeatNames& names,
                                    OddsCache& odds_cache) {
    const View& view = planner.view();
    std::vector<CallToAct> calls;
    if (!planner.can_order()) return calls;
    if (const auto alarm = beacon_alarm(view, names); alarm && !alarm->ours) {
        calls.push_back({{NewsTone::bad, alarm->title, alarm->detail, alarm->weakest}});
    }
    for (const NewsItem& warning : victory_warnings(view, names)) calls.push_back({warning});
    for (const Threat& threat : planner.threats()) {
        const std::string fate = fate_text(planner, threat, odds_cache);
        calls.push_back(
            {{NewsTone::bad,
              fmt::format("{} under attack in {}", star_name(view, threat.star), turns_until(view, threat.arrival)),
              plural(threat.attack.ships.total(), "{} ship · {}", "{} ships · {}", fate) +
                  weight_line(roster_of(view, threat.attacker), threat.attack.ships),
              threat.star}});
    }
    for (const Attack& attack : attacks_in_flight(view)) {
        if (auto warning = collapse_warning(planner, recent, odds_cache, attack)) calls.push_back({*warning});
    }
    if (const int unspent = research_to_choose(view, planner.orders()); unspent > 0) {
        calls.push_back(
            {{NewsTone::notable, "Choose your research", plural(unspent, "{} step to spend", "{} steps to spend")},
             CallToAct::Place::research});
    }
    if (has_card_to_choose(view, planner.orders())) {
        calls.push_back({{NewsTone::notable, "A discovery waits", lapse_text(view)}, CallToAct::Place::cards});
    }
    for (const ShipClass ship_class : built_classes) {
        if (auto warning = idle_design_warning(planner, ship_class)) calls.push_back({*warning});
    }
    if (is_offered_victory(view) && !planner.orders().concede) {
        calls.push_back(
            {{NewsTone::good, "All your rivals concede", "Accept to end the game"}, CallToAct::Place::rivals});
    }
    for (const Offer& offer : view.offers) {
        const bool answered = std::ranges::count(planner.orders().frontier.proposals, offer.from, &Proposal::to) > 0;
        if (offer.to == view.seat && !answered) {
            calls.push_back({offer_call(view, names, offer), CallToAct::Place::rivals});
        }
    }
    return calls;
}

std::string since_launch_text(const RecentTurns& recent, const BattleReport& report, Turn fought,
                              OddsCache& odds_cache) {
    if (report.attacker != recent.seat()) return {};
    const auto launch = recent.launch_of(report.star, fought, report.battle.attacker, report.battle.defender);
    if (!launch || launch->changes.empty()) return {};
    const auto odds = odds_cache.ask(launch->attacker, launch->defender);
    return fmt::format("At launch you had {}. Since then: {}.",
                       chance_text(odds ? std::optional(odds->win) : std::nullopt), launch->changes);
}

}  // namespace brawl::client
