#pragma once

#include "shared/game/view.hpp"

// Which design suits a seat, for the one-click suggestion and for bots.
//
// A fleet is taken to be a defence type in front of an attack type. Its strength is Lanchester's: how long it lasts
// under the fire of the ships that the seat has seen, times the fire that it gives meanwhile, for each point spent.
// That ranks designs well and costs microseconds; `duel_at_equal_cost` gives the forces for true odds.
namespace brawl {

struct DesignAdvice {
    DesignOrder order;
    /// The fleet's strength with it, over that with what the empire builds now, on the scale of numbers of ships.
    double gain = 0;
};

/// The best design from the seat's modules, with a name that is free. `needed` is a module that it must carry.
/// Nothing if the seat has no module, or no room for another design.
std::optional<DesignAdvice> advise_design(const View& view, const Orders& orders, std::optional<CardId> needed = {});

/// Which of the seat's designs, or the ruleset's types, is now the best for a class.
Pattern advise_pattern(const View& view, ShipClass ship_class);

/// Two fleets of one cost, at the seat's own chances: each of these types, escorted by the ruleset's other class.
std::pair<Force, Force> duel_at_equal_cost(const Ruleset& rules, int to_hit, const ShipType& own,
                                           const ShipType& other);

}  // namespace brawl
