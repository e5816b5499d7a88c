#include "shared/ai/model/catalogue.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace brawl::ai {

Catalogue::Catalogue(const Roster& roster, Patterns patterns)
    : roster_(roster),
      line_(line_order(roster.rules(), roster.own())),
      has_designs_(roster.size() > roster.rules().ships.size()) {
    const Ruleset& rules = roster.rules();
    for (const ShipClass ship_class : {ShipClass::attack, ShipClass::defence}) {
        types_[index(ship_class)] = {type_to_build(rules, ship_class, 0),
                                     type_to_build(rules, ship_class, std::numeric_limits<int>::max())};
    }
    ton_worth_ = rules.ships[type(ShipClass::defence, false)].cost;
    for (const ShipClass ship_class : built_classes) {
        const Pattern pattern = patterns[index(ship_class)];
        if (pattern != Pattern::stock) types_[index(ship_class)].fill(rules.ships.size() + index(pattern));
    }
    best_first_.reserve(roster.size());
    if (has_designs_) slowest_first_.reserve(roster.size());
    for (ShipTypeIndex type = 0; type < roster.size(); ++type) {
        const ShipType& ship = roster[type];
        if (has_designs_) slowest_first_.emplace_back(ship.pace_percent, type);
        // A guardian has no price, and is about as hard to kill as two defence ships for each hit.
        worth_[type] = ship.cost > 0 ? ship.cost + ship.ore_tons * ton_worth_ : 2 * ship.hits * ton_worth_;
        if (ship.ship_class == ShipClass::station) continue;
        (ship.ship_class == ShipClass::attack ? attack_cost_ : defence_cost_)[type] = ship.cost;
        best_first_.push_back(type);
    }
    std::ranges::sort(best_first_, {}, [&](ShipTypeIndex type) { return std::pair(-worth_[type], type); });
    std::ranges::sort(slowest_first_);
}

float Catalogue::attack_surplus(const Ships& ships, float attack_share) const {
    std::int64_t attack = 0;
    std::int64_t defence = 0;
    for (ShipTypeIndex type = 0; type < max_ship_types; ++type) {
        attack += std::int64_t{ships[type]} * attack_cost_[type];
        defence += std::int64_t{ships[type]} * defence_cost_[type];
    }
    return static_cast<float>(attack) - attack_share * static_cast<float>(attack + defence);
}

Ships Catalogue::detachment(const Ships& ships, int count) const {
    if (has_designs_) {
        // Each type gets what rounding has left of the running share, so that they add up to `count`.
        const std::int64_t total = std::max(1, ships.total());
        Ships picked;
        std::int64_t seen = 0;
        int given = 0;
        for (const ShipTypeIndex type : best_first_) {
            seen += ships[type];
            picked[type] = static_cast<int>((seen * std::min<std::int64_t>(count, total) + total / 2) / total) - given;
            given += picked[type];
        }
        return picked;
    }
    int attackers = 0;
    for (const ShipTypeIndex type : best_first_) attackers += attack_cost_[type] > 0 ? ships[type] : 0;
    const int attack = std::min(attackers, std::max(count - count / 2, count - (ships.total() - attackers)));
    std::array<int, 2> wanted{attack, count - attack};
    Ships picked;
    for (const ShipTypeIndex type : best_first_) {
        int& left = wanted[attack_cost_[type] > 0 ? 0 : 1];
        picked[type] = std::min(left, ships[type]);
        left -= picked[type];
    }
    return picked;
}

Ships Catalogue::bought_with(float points, bool ore) const {
    const ShipTypeIndex attack = type(ShipClass::attack, ore);
    const ShipTypeIndex defence = type(ShipClass::defence, ore);
    if (has_designs_) {
        Ships mix;
        mix[attack] = static_cast<int>(0.6F * points / static_cast<float>(attack_cost_[attack]));
        mix[defence] = static_cast<int>((points - static_cast<float>(mix[attack] * attack_cost_[attack])) * 0.8F /
                                        static_cast<float>(defence_cost_[defence]));
        return mix;
    }
    const int count = static_cast<int>(2 * points / static_cast<float>(attack_cost_[attack] + defence_cost_[defence]));
    Ships ships;
    ships[attack] = count / 2;
    ships[defence] = count - count / 2;
    return ships;
}

Ships Catalogue::survivors(Ships ships, float losses) const {
    int lost = std::min(static_cast<int>(std::lrint(losses)), ships.total() - 1);
    for (const ShipTypeIndex type : line_) {
        if (lost <= 0) break;
        const int fallen = std::min(lost, ships[type]);
        ships[type] -= fallen;
        lost -= fallen;
    }
    return ships;
}

Ships scaled(const Ships& ships, float share) {
    constexpr int one = 256;
    const int parts = static_cast<int>(share * one);
    Ships result;
    for (ShipTypeIndex type = 0; type < max_ship_types; ++type) {
        result[type] = static_cast<int>((std::int64_t{ships[type]} * parts + one / 2) / one);
    }
    return result;
}

}  // namespace brawl::ai
