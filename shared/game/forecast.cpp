#include "shared/game/forecast.hpp"

#include "shared/game/frontier/development.hpp"
#include "shared/game/odyssey/designs.hpp"

namespace brawl {
namespace {

/// Notes the first ship of each class that a shipyard has built, and says whether it still waits for one.
bool note_ships(const Roster& roster, const Holding& holding, ShipyardForecast& shipyard, int turns) {
    for (ShipTypeIndex type = 0; type < roster.size(); ++type) {
        auto& next = roster[type].ship_class == ShipClass::attack ? shipyard.attack : shipyard.defence;
        if (holding.idle[type] > 0 && !next) next = NextShip{type, turns};
    }
    return (!shipyard.attack && holding.split.attack > 0) || (!shipyard.defence && holding.split.defence() > 0);
}

}  // namespace

Forecast forecast(const View& view, const Orders& draft) {
    Forecast result{.empire = view.empire};
    if (!view.seat) return result;
    const Ruleset& rules = *view.rules;
    const int level = abilities_of(view, *view.seat).terraforming;
    std::vector<StarBody> bodies(view.star_count);
    for (const StarView& star : view.stars) bodies[index(star.id)] = star.body;
    apply_settings(rules, result.empire, draft);
    develop_stars(rules, result.empire, bodies, draft.frontier);

    Empire empire = result.empire;
    empire.ore += draft.frontier.trade_tons * one_ton;
    for (const Gift& gift : draft.frontier.gifts) empire.ore -= gift.tons * one_ton;
    for (Holding& holding : empire.holdings) {
        holding.idle = {};
        if (builds_ships(rules, empire, bodies[index(holding.id)])) result.shipyards.add({.id = holding.id});
    }
    result.terraforming = next_to_terraform(rules, level, empire, bodies);
    if (empire.debt == 0) result.turns_in_debt = 0;
    if (!result.terraforming) result.turns_of_terraforming = 0;

    bool open = true;
    for (int turns = 1; open && turns <= forecast_horizon; ++turns) {
        const Ledger ledger = produce(rules, level, empire, bodies);
        if (turns == 1) result.this_turn = ledger;
        if (!result.turns_in_debt && empire.debt == 0) result.turns_in_debt = turns;
        if (!result.turns_to_terraform && !ledger.terraformed.empty()) result.turns_to_terraform = turns;
        if (!result.turns_of_terraforming && !next_to_terraform(rules, level, empire, bodies)) {
            result.turns_of_terraforming = turns;
        }
        open = !result.turns_in_debt || !result.turns_of_terraforming;
        for (ShipyardForecast& shipyard : result.shipyards) {
            open |= note_ships(roster_of(rules, empire), empire.holdings[shipyard.id], shipyard, turns);
        }
    }
    return result;
}

}  // namespace brawl
