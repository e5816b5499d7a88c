#pragma once

#include <span>
#include <vector>

#include "shared/game/empire.hpp"

namespace brawl {

/// A star's output for a turn in an empire of `stars_owned`.
Points output_of(const Ruleset& rules, const StarBody& body, int stars_owned);
/// The same with the empire's people and doctrines.
Points output_of(const Ruleset& rules, const StarBody& body, const Empire& empire);
/// A shipyard does, and the mines of some peoples.
bool builds_ships(const Ruleset& rules, const Empire& empire, const StarBody& body);
/// The ore that a star digs in a turn with no debt.
Ore ore_of(const Ruleset& rules, const StarBody& body, int stars_owned);

/// Where a turn's output went.
struct Ledger {
    Points output = 0;
    Points debt_paid = 0;
    /// Mines' output that no debt needed.
    Points unused = 0;
    Points terraforming_paid = 0;
    Points ships_paid = 0;
    /// Output that became gold, before the treasury's yield.
    Points minted = 0;
    Ore ore_dug = 0;
    Ships built;
    /// One entry for each step.
    std::vector<StarId> terraformed;
};

/// One turn of one empire's production. `bodies` holds every star, by id. The engine and forecasts both run this.
Ledger produce(const Ruleset& rules, int terraforming_level, Empire& empire, std::span<StarBody> bodies);

/// The star that terraforming pays for next.
std::optional<StarId> next_to_terraform(const Ruleset& rules, int terraforming_level, const Empire& empire,
                                        std::span<const StarBody> bodies);
Points terraforming_cost(const Ruleset& rules, const StarBody& body);

}  // namespace brawl
