#include "client/session/odyssey/weight.hpp"

#include <algorithm>
#include <limits>

#include "client/session/words/wording.hpp"

namespace brawl::client {
namespace {

/// A lone ship at every shipyard would only clutter the map.
constexpr int least_weight_told = 8;

const ShipType& cheapest_stock_ship(const Ruleset& rules) {
    return *std::ranges::min_element(rules.ships, {}, [](const ShipType& type) {
        return type.ship_class == ShipClass::station ? std::numeric_limits<int>::max() : type.cost;
    });
}

}  // namespace

int weight_of(const Roster& roster, const Ships& ships) {
    const int count = ships.total();
    if (!roster.rules().designs.enabled) return count;
    const std::int64_t bought = cost_of(roster, ships) / std::max(1, cheapest_stock_ship(roster.rules()).cost);
    return bought >= least_weight_told && bought / 3 >= count
               ? static_cast<int>(std::min<std::int64_t>(bought, std::numeric_limits<int>::max() / 8))
               : count;
}

std::string weight_line(const Roster& roster, const Ships& ships) {
    const int weight = weight_of(roster, ships);
    if (weight == ships.total()) return {};
    return fmt::format("\nCosts as much as {} {}", grouped(weight), cheapest_stock_ship(roster.rules()).plural);
}

}  // namespace brawl::client
