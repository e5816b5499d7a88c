#include "client/session/odyssey/choices.hpp"

#include "client/session/odyssey/workshop.hpp"
#include "shared/game/odyssey/designs.hpp"
#include "shared/game/odyssey/order_check.hpp"
#include "shared/game/odyssey/spells.hpp"
#include "shared/game/plans.hpp"

namespace brawl::client {
namespace {

constexpr double gain_worth_a_design = 1.03;
/// Speed, mending and the rivals' ships may speak for a design that is no better in a duel, but not for a worse one.
constexpr double least_duel_chance = 0.48;

void drop_patterns_of_other_classes(Orders& orders, std::size_t number, std::optional<ShipClass> ship_class) {
    std::erase_if(orders.odyssey.patterns, [&](const PatternOrder& order) {
        return order.pattern == pattern_of(number) && order.ship_class != ship_class;
    });
}

}  // namespace

std::vector<CardId> cards_of_kind(const View& view, const Orders& orders, Card::Kind kind) {
    std::vector<CardId> cards;
    cards_under(view, orders).for_each([&](CardId card) {
        if (view.rules->discoveries[card].kind == kind) cards.push_back(card);
    });
    return cards;
}

void set_card_kept(const View& view, Orders& orders, std::optional<CardId> card) {
    const std::optional<CardId> dropped = std::exchange(orders.odyssey.keep, card);
    if (!dropped || dropped == card) return;
    set_cast(orders, *dropped, std::nullopt);
    const std::vector<DesignOrder> designs = orders.odyssey.designs;
    // From the last, since those after a withdrawn one move up.
    for (std::size_t place = designs.size(); place-- > 0;) {
        const DesignOrder& design = designs[place];
        if (std::ranges::count(design.blueprint.modules, *dropped) > 0) withdraw_design(view, orders, design.number);
    }
}

std::optional<Suggestion> suggestion_for(const View& view, const Orders& orders, CardId card) {
    if (!view.rules->designs.enabled || view.rules->discoveries[card].kind != Card::Kind::module) return std::nullopt;
    Orders undecided{.odyssey = orders.odyssey};
    set_card_kept(view, undecided, std::nullopt);
    const auto advice = advise_design(view, undecided, card);
    if (!advice) return std::nullopt;
    // With no room left the advice replaces a design that is not built yet, which must not be one just drawn up.
    const bool drafted = std::ranges::count(undecided.odyssey.designs, advice->order.number, &DesignOrder::number) > 0;
    const Ruleset& rules = *view.rules;
    const Blueprint& blueprint = advice->order.blueprint;
    const OdysseyEmpire& own = view.empire.odyssey;
    const Pattern built = own.patterns[index(blueprint.ship_class)];
    const ShipType& old = built == Pattern::stock
                              ? rules.ships[type_to_build(rules, blueprint.ship_class, view.empire.ore)]
                              : own.designs[index(built)].type;
    const auto [ours, theirs] =
        duel_at_equal_cost(rules, abilities_of(view, *view.seat).to_hit, figures_of(rules, blueprint), old);
    const double chance = duel_mean(battle_odds(rules, ours, theirs), battle_odds(rules, theirs, ours));
    return Suggestion{*advice, !drafted && advice->gain >= gain_worth_a_design && chance >= least_duel_chance,
                      old.plural, chance};
}

void keep_card(const View& view, Orders& orders, CardId card) {
    if (orders.odyssey.keep == card) return;
    const auto suggestion = suggestion_for(view, orders, card);
    set_card_kept(view, orders, card);
    if (suggestion && suggestion->helps) set_design(view, orders, suggestion->advice.order);
}

void set_design(const View& view, Orders& orders, const DesignOrder& design) {
    std::vector<DesignOrder>& designs = orders.odyssey.designs;
    std::erase_if(designs, [&](const DesignOrder& other) { return other.number == design.number; });
    designs.insert(std::ranges::upper_bound(designs, design.number, {}, &DesignOrder::number), design);
    drop_patterns_of_other_classes(orders, design.number, design.blueprint.ship_class);
    set_pattern(view, orders, {std::nullopt, design.blueprint.ship_class, pattern_of(design.number)});
}

void withdraw_design(const View& view, Orders& orders, std::size_t number) {
    const std::vector<Design>& had = view.empire.odyssey.designs;
    std::erase_if(orders.odyssey.designs, [&](const DesignOrder& design) { return design.number == number; });
    if (number < had.size()) return drop_patterns_of_other_classes(orders, number, had[number].blueprint.ship_class);
    drop_patterns_of_other_classes(orders, number, std::nullopt);
    for (DesignOrder& design : orders.odyssey.designs) design.number -= design.number > number ? 1 : 0;
    for (PatternOrder& order : orders.odyssey.patterns) {
        const std::size_t place = index(order.pattern);
        if (place > number && order.pattern < Pattern::stock) order.pattern = pattern_of(place - 1);
    }
}

void set_pattern(const View& view, Orders& orders, const PatternOrder& wanted) {
    std::erase_if(orders.odyssey.patterns, [&](const PatternOrder& order) {
        return order.star == wanted.star && order.ship_class == wanted.ship_class;
    });
    // Only checked orders can be applied, and the check will refuse these whatever is added.
    if (!check_odyssey_orders(view, orders)) return;
    const Empire empire = empire_under(view, {.odyssey = orders.odyssey});
    const Holding* holding = wanted.star ? empire.holdings.find(*wanted.star) : nullptr;
    const Patterns& patterns = holding != nullptr ? holding->patterns : empire.odyssey.patterns;
    if (patterns[index(wanted.ship_class)] != wanted.pattern) orders.odyssey.patterns.push_back(wanted);
}

const Cast* find_cast(const Orders& orders, CardId spell) {
    const auto found = std::ranges::find(orders.odyssey.casts, spell, &Cast::card);
    return found == orders.odyssey.casts.end() ? nullptr : &*found;
}

void set_cast(Orders& orders, CardId spell, std::optional<StarId> star) {
    std::erase_if(orders.odyssey.casts, [&](const Cast& cast) { return cast.card == spell; });
    if (star) orders.odyssey.casts.push_back({spell, *star});
}

bool can_afford(const View& view, const Orders& orders, CardId spell) {
    return find_cast(orders, spell) != nullptr || view.rules->discoveries[spell].aether <= free_aether(view, orders);
}

bool has_a_target(const View& view, CardId spell) {
    return std::ranges::any_of(view.stars, [&](const StarView& star) {
        return check_spell_target(view, view.rules->discoveries[spell].spell, star.id).has_value();
    });
}

bool is_recalled(const Orders& orders, FleetId fleet) {
    return std::ranges::count(orders.odyssey.recalls, fleet) > 0;
}

Turn return_turn(const View& view, const FleetView& fleet) {
    return view.turn + turns_back(*view.rules, view.empire.odyssey.lore, fleet.flown) - 1;
}

}  // namespace brawl::client
