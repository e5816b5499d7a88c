#pragma once

#include "shared/game/empire.hpp"
#include "shared/game/roster.hpp"

// Ships of a seat's own design.
namespace brawl {

inline constexpr int most_design_dice = 30;

/// How many designs a seat can have.
std::size_t design_limit(const Ruleset& rules);

/// The places in `Ships` that any side can use.
std::size_t most_ship_types(const Ruleset& rules);
/// The least that any ship can cost.
int cheapest_ship(const Ruleset& rules);

/// Why this is no design under these rules, whoever has the modules.
Result<> check_blueprint(const Ruleset& rules, const Blueprint& blueprint);
/// The same but for its name.
Result<> check_fittings(const Ruleset& rules, const Blueprint& blueprint);
/// The blueprint must have passed that check.
Design design_of(const Ruleset& rules, Blueprint blueprint);
/// Its type alone, with no name.
ShipType figures_of(const Ruleset& rules, const Blueprint& blueprint);

/// The modules among these cards.
std::vector<CardId> modules_in(const Ruleset& rules, CardSet cards);

Roster roster_of(const Ruleset& rules, const Empire& empire);

/// The number of the design that this shipyard builds for a class; nothing for the ruleset's types.
inline std::optional<std::size_t> design_built_at(const Empire& empire, const Holding& holding, ShipClass ship_class) {
    const Pattern own = holding.patterns[index(ship_class)];
    const Pattern pattern = own == Pattern::empire ? empire.odyssey.patterns[index(ship_class)] : own;
    return pattern == Pattern::stock ? std::nullopt : std::optional(index(pattern));
}

/// Applies checked orders.
void apply_designs(const Ruleset& rules, Empire& empire, const OdysseyOrders& orders);

}  // namespace brawl
