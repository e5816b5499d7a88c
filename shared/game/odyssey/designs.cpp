#include "shared/game/odyssey/designs.hpp"

#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"

namespace brawl {
namespace {

constexpr int most_design_hits = 20;
constexpr int slowest_pace_percent = -60;
constexpr int least_design_cost = 50;

/// The hull and its modules, with their cost before that of the hits.
Fitting fitted(const Ruleset& rules, const Blueprint& blueprint) {
    const Hull& hull = rules.designs.hulls[blueprint.hull];
    Fitting sum = hull.fitting;
    for (const CardId module : blueprint.modules) {
        const Fitting& part = rules.discoveries[module].fitting;
        sum.attack_dice += part.attack_dice;
        sum.defence_dice += part.defence_dice;
        sum.hits += part.hits;
        sum.opening_dice += part.opening_dice;
        sum.repair_percent += part.repair_percent;
        sum.pace_percent += part.pace_percent;
        sum.cost += part.cost * hull.module_cost_percent / 100;
    }
    return sum;
}

std::string plural_of(const std::string& name) {
    const char last = name.back();
    return last >= 'a' && last <= 'z' && last != 's' && last != 'x' && last != 'y' ? name + "s" : name;
}

/// A design that is replaced may change its class, and is then no longer what the other class builds.
void forget_pattern(Empire& empire, ShipClass ship_class, Pattern gone) {
    Pattern& general = empire.odyssey.patterns[index(ship_class)];
    if (general == gone) general = Pattern::stock;
    for (Holding& holding : empire.holdings) {
        if (holding.patterns[index(ship_class)] == gone) holding.patterns[index(ship_class)] = Pattern::empire;
    }
}

}  // namespace

std::size_t design_limit(const Ruleset& rules) {
    return rules.designs.enabled ? std::min<std::size_t>(rules.designs.limit, max_ship_types - rules.ships.size()) : 0;
}

std::size_t most_ship_types(const Ruleset& rules) {
    return rules.ships.size() + std::max<std::size_t>(design_limit(rules), rules.guardians.enabled ? 1 : 0);
}

int cheapest_ship(const Ruleset& rules) {
    const int stock = std::ranges::min(rules.ships, {}, &ShipType::cost).cost;
    return rules.designs.enabled ? std::min(stock, least_design_cost) : stock;
}

Result<> check_blueprint(const Ruleset& rules, const Blueprint& blueprint) {
    if (!rules.designs.enabled) return refuse("This game has no ship design");
    const auto name = clean_line(blueprint.name, max_design_name, "A design's name");
    if (!name) return std::unexpected(name.error());
    if (*name != blueprint.name) return refuse("A design's name must have no stray spaces");
    return check_fittings(rules, blueprint);
}

Result<> check_fittings(const Ruleset& rules, const Blueprint& blueprint) {
    if (blueprint.ship_class > ShipClass::defence) return refuse("A design is of the attack or the defence class");
    if (blueprint.hull >= rules.designs.hulls.size()) return refuse("There is no such hull");
    const Hull& hull = rules.designs.hulls[blueprint.hull];
    if (blueprint.modules.empty() || std::ssize(blueprint.modules) > hull.slots) {
        return hull.slots == 1 ? refuse("A {} carries one module", hull.name)
                               : refuse("A {} carries from 1 to {} modules", hull.name, hull.slots);
    }
    for (const CardId module : blueprint.modules) {
        if (index(module) >= rules.discoveries.cards.size() || rules.discoveries[module].kind != Card::Kind::module) {
            return refuse("There is no such module");
        }
    }
    const Fitting sum = fitted(rules, blueprint);
    if (sum.defence_dice >= std::ssize(rules.designs.hit_costs)) {
        return refuse("No ship has more than {} defence dice", rules.designs.hit_costs.size() - 1);
    }
    if (std::max(sum.attack_dice, sum.opening_dice) > most_design_dice || sum.hits > most_design_hits) {
        return refuse("No ship has more than {} dice in a shot, or {} hits", most_design_dice, most_design_hits);
    }
    return {};
}

ShipType figures_of(const Ruleset& rules, const Blueprint& blueprint) {
    const Fitting sum = fitted(rules, blueprint);
    ShipType type{.ship_class = blueprint.ship_class,
                  .attack_dice = std::max(0, sum.attack_dice),
                  .defence_dice = std::max(0, sum.defence_dice),
                  .hits = std::max(1, sum.hits),
                  .opening_dice = std::max(0, sum.opening_dice),
                  .repair_percent = std::clamp(sum.repair_percent, 0, 100),
                  .pace_percent = std::max(slowest_pace_percent, sum.pace_percent)};
    type.cost = std::max(least_design_cost, sum.cost + type.hits * rules.designs.hit_costs[type.defence_dice]);
    type.ore_tons = (type.cost + rules.designs.points_a_ton / 2) / rules.designs.points_a_ton;
    return type;
}

Design design_of(const Ruleset& rules, Blueprint blueprint) {
    ShipType type = figures_of(rules, blueprint);
    type.name = blueprint.name;
    type.plural = plural_of(blueprint.name);
    return {.blueprint = std::move(blueprint), .type = std::move(type)};
}

std::vector<CardId> modules_in(const Ruleset& rules, CardSet cards) {
    std::vector<CardId> modules;
    cards.for_each([&](CardId card) {
        if (rules.discoveries[card].kind == Card::Kind::module) modules.push_back(card);
    });
    return modules;
}

Roster roster_of(const Ruleset& rules, const Empire& empire) {
    Roster roster(rules);
    const std::vector<Design>& designs = empire.odyssey.designs;
    for (std::size_t number = 0; number < designs.size(); ++number) roster.set_own(number, designs[number].type);
    return roster;
}

void apply_designs(const Ruleset& rules, Empire& empire, const OdysseyOrders& orders) {
    std::vector<Design>& designs = empire.odyssey.designs;
    for (const auto& [number, blueprint] : orders.designs) {
        if (number == designs.size()) designs.emplace_back();
        designs[number] = design_of(rules, blueprint);
        const bool attacks = blueprint.ship_class == ShipClass::attack;
        forget_pattern(empire, attacks ? ShipClass::defence : ShipClass::attack, pattern_of(number));
        empire.odyssey.patterns[index(blueprint.ship_class)] = pattern_of(number);
    }
    for (const PatternOrder& order : orders.patterns) {
        Patterns& patterns = order.star ? empire.holdings[*order.star].patterns : empire.odyssey.patterns;
        patterns[index(order.ship_class)] = order.pattern;
    }
}

}  // namespace brawl
