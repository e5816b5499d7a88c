#include "shared/game/odyssey/order_check.hpp"

#include <set>

#include "shared/game/odyssey/designs.hpp"
#include "shared/game/odyssey/perks.hpp"
#include "shared/game/odyssey/spells.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"

namespace brawl {
namespace {

Result<> check_card_kept(const View& view, const Orders& orders) {
    if (!orders.odyssey.keep || std::ranges::count(view.empire.odyssey.offer, *orders.odyssey.keep) > 0) return {};
    return refuse("That card is not on offer");
}

/// Gives the class of each design as the orders leave it.
Result<std::vector<ShipClass>> checked_designs(const View& view, const Orders& orders) {
    const Ruleset& rules = *view.rules;
    const std::vector<Design>& designs = view.empire.odyssey.designs;
    std::vector<ShipClass> classes;
    std::vector<std::string> names;
    for (const Design& design : designs) {
        classes.push_back(design.blueprint.ship_class);
        names.push_back(keyword(design.blueprint.name));
    }
    std::set<std::size_t> done;
    for (const auto& [number, blueprint] : orders.odyssey.designs) {
        if (auto sound = check_blueprint(rules, blueprint); !sound) return std::unexpected(sound.error());
        if (number >= design_limit(rules)) return refuse("You can have {} designs at most", design_limit(rules));
        if (number > classes.size() || !done.insert(number).second) return refuse("Designs are numbered in order");
        if (number < designs.size() && designs[number].built) {
            return refuse("The {} has been built, and can no longer change", designs[number].type.name);
        }
        for (const CardId module : blueprint.modules) {
            if (cards_under(view, orders).contains(module)) continue;
            return refuse("You have not discovered the {}", rules.discoveries[module].name);
        }
        classes.resize(std::max(classes.size(), number + 1));
        names.resize(classes.size());
        classes[number] = blueprint.ship_class;
        names[number] = keyword(blueprint.name);
    }
    for (const ShipType& ship : rules.ships) names.push_back(keyword(ship.name));
    for (const auto& [number, blueprint] : orders.odyssey.designs) {
        if (std::ranges::count(names, names[number]) > 1) return refuse("Another ship is called {}", blueprint.name);
    }
    return classes;
}

Result<> check_shipbuilding(const View& view, const Orders& orders) {
    if (orders.odyssey.designs.empty() && orders.odyssey.patterns.empty()) return {};
    if (!view.rules->designs.enabled) return refuse("This game has no ship design");
    const auto classes = checked_designs(view, orders);
    if (!classes) return std::unexpected(classes.error());
    std::set<std::pair<std::optional<StarId>, ShipClass>> done;
    for (const auto& [star, ship_class, pattern] : orders.odyssey.patterns) {
        if (auto own = star ? check_own_star(view, *star) : Result<>{}; !own) return own;
        if (ship_class > ShipClass::defence || !done.emplace(star, ship_class).second) {
            return refuse("Each class takes one choice of what to build");
        }
        const bool is_design = index(pattern) < classes->size() && (*classes)[index(pattern)] == ship_class;
        if (!is_design && pattern != Pattern::stock && (pattern != Pattern::empire || !star)) {
            return refuse("You have no such design of that class");
        }
    }
    return {};
}

Result<> check_casts(const View& view, const Orders& orders) {
    const DiscoveryRules& cards = view.rules->discoveries;
    CardSet cast_already;
    for (const auto& [card, star] : orders.odyssey.casts) {
        if (index(card) >= cards.cards.size() || !cards_under(view, orders).contains(card) ||
            cards[card].kind != Card::Kind::spell) {
            return refuse("You know no such spell");
        }
        if (cast_already.contains(card)) return refuse("{} can be cast once a turn", cards[card].name);
        cast_already.add(card);
        if (auto target = check_spell_target(view, cards[card].spell, star); !target) return target;
    }
    if (free_aether(view, orders) < 0) return refuse("You have only {} aether", view.empire.odyssey.aether);
    return {};
}

Result<> check_recalls(const View& view, const Orders& orders) {
    std::set<FleetId> done;
    for (const FleetId fleet : orders.odyssey.recalls) {
        if (auto allowed = check_recall(view, fleet); !allowed) return allowed;
        if (!done.insert(fleet).second) return refuse("A fleet is recalled twice");
    }
    return {};
}

}  // namespace

Result<> check_odyssey_orders(const View& view, const Orders& orders) {
    if (orders.odyssey == OdysseyOrders{}) return {};
    return first_refusal(std::array{check_card_kept, check_shipbuilding, check_casts, check_recalls}, view, orders);
}

Result<> check_recall(const View& view, FleetId id) {
    if (Perks(*view.rules, view.empire.odyssey.lore)[Effect::recall] == 0) {
        return refuse("Your fleets cannot be recalled");
    }
    const FleetView* fleet = find_fleet(view, id);
    if (fleet == nullptr || fleet->owner != view.seat) return refuse("You have no such fleet");
    return fleet->flown > 0 ? Result<>{} : refuse("That fleet has turned back already");
}

int turns_back(const Ruleset& rules, const Lore& lore, int flown) {
    const int speed_percent = 100 + Perks(rules, lore)[Effect::recall];
    return std::max(1, (flown * 100 + speed_percent / 2) / speed_percent);
}

}  // namespace brawl
