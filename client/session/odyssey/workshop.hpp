#pragma once

#include "client/session/displaced.hpp"
#include "client/session/planning/planner.hpp"

// What the ship designer works out.
namespace brawl::client {

/// The advised design, or else a bare one with a name that is free. Its number may be past the limit.
DesignOrder new_design(const Planner& planner);

/// Gives the number of modules that the hull has no slot for.
int change_hull(const Ruleset& rules, Blueprint& blueprint, std::size_t hull, Displaced<std::vector<CardId>>& modules);

/// A type that a design can be tried against. It points into the planner.
struct Opponent {
    const ShipType* type = nullptr;
    /// Null for one of the ruleset's types.
    const Blueprint* blueprint = nullptr;
    std::optional<SeatId> owner;
};
/// Rivals' designs that have been seen, the ruleset's types, then the seat's own but for the one with this number.
std::vector<Opponent> opponents_of(const Planner& planner, std::size_t number);

/// The mean of the chances to win in attack and to hold in defence, between fleets of one cost.
inline double duel_mean(const Odds& attacking, const Odds& defending) {
    return (attacking.win + 1 - defending.win) / 2;
}
std::optional<double> duel_chance(const View& view, OddsCache& odds_cache, const ShipType& own, const ShipType& other);

/// The turns that the seat's best shipyard takes to build one, with ore to hand. Nothing if it has no shipyard.
std::optional<int> turns_to_build(const View& view, const ShipType& ship);

/// What shipyards can be told to build for a class.
struct PatternChoice {
    Pattern pattern = Pattern::stock;
    std::string name;
};
std::vector<PatternChoice> pattern_choices(const Ruleset& rules, const Empire& empire, ShipClass ship_class);
std::string pattern_name(const Ruleset& rules, const Empire& empire, ShipClass ship_class, Pattern pattern);

}  // namespace brawl::client
