#include "shared/game/empire.hpp"

#include "shared/game/odyssey/designs.hpp"

namespace brawl {
namespace {

/// The class whose share of shipbuilding fell keeps stock x its new share; the rest moves to the other class.
void change_split(Holding& holding, Split split) {
    const Split old = std::exchange(holding.split, split);
    const int building = 100 - split.gold;
    const int attack_rise = split.attack * (100 - old.gold) - old.attack * building;
    if (attack_rise == 0) return;
    Points& fell = attack_rise < 0 ? holding.attack_stock : holding.defence_stock;
    Points& rose = attack_rise < 0 ? holding.defence_stock : holding.attack_stock;
    const Points kept = fell * (attack_rise < 0 ? split.attack : split.defence()) / building;
    rose += fell - kept;
    fell = kept;
}

}  // namespace

void Holding::remove(const Ships& ships) {
    const Ships from_idle = ships.capped(idle);
    idle -= from_idle;
    defending -= ships - from_idle;
}

void apply_settings(const Ruleset& rules, Empire& empire, const Orders& orders) {
    for (const SplitOrder& order : orders.splits) change_split(empire.holdings[order.star], order.split);
    for (const RallyOrder& order : orders.rallies) {
        Rally& rally = empire.holdings[order.star].rally = order.rally;
        if (rally.mode != Rally::Mode::own) rally.target = {};
    }
    if (orders.empire_rally) empire.rally = orders.empire_rally->target;
    if (orders.buy_garrisons) {
        empire.garrisons = true;
        empire.debt += rules.garrison_cost * one_point * std::ranges::count(empire.holdings, false, &Holding::in_veil);
    }
    std::erase_if(empire.standing, [&](const StandingOrder& order) {
        return std::ranges::find(orders.cancelled, order.id) != orders.cancelled.end();
    });
    apply_designs(rules, empire, orders.odyssey);
    if (orders.frontier.ore_use) empire.ore_use = *orders.frontier.ore_use;
    if (orders.frontier.terraform_queue) empire.terraform_queue = *orders.frontier.terraform_queue;
}

std::optional<StarId> rally_target(const Empire& empire, const Holding& holding) {
    if (holding.rally.mode == Rally::Mode::own) return holding.rally.target;
    if (holding.rally.mode == Rally::Mode::stay || empire.rally == holding.id) return std::nullopt;
    return empire.rally;
}

Ships rallying_ships(const Roster& roster, const Holding& holding) {
    if (holding.rally.keep == 0) return holding.idle;
    return holding.idle - front_of_line(roster, holding.idle, holding.rally.keep - holding.defending.total());
}

}  // namespace brawl
