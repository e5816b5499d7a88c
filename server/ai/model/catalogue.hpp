#pragma once

#include "shared/game/ruleset.hpp"

namespace brawl::ai {

/// The ship types of a ruleset as a planner sees them.
class Catalogue {
public:
    explicit Catalogue(const Ruleset& rules);

    /// In production points, with ore at what it adds to a ship.
    float worth(const Ships& ships) const {
        std::int64_t sum = 0;
        for (ShipTypeIndex type = 0; type < max_ship_types; ++type) sum += std::int64_t{ships[type]} * worth_[type];
        return static_cast<float>(sum);
    }
    float ton_worth() const { return static_cast<float>(ton_worth_); }

    /// The type that a shipyard builds of this class, with ore to spare or with none.
    ShipTypeIndex type(ShipClass ship_class, bool ore) const { return types_[index(ship_class)][ore ? 1 : 0]; }
    /// How much more these ships spent on attack than `attack_share` of their cost.
    float attack_surplus(const Ships& ships, float attack_share) const;
    /// `count` of these ships, as near to an even mix of classes as they allow, the best types first.
    Ships detachment(const Ships& ships, int count) const;
    /// About what these points buy, in an even mix.
    Ships bought_with(float points, bool ore) const;

private:
    Ships worth_;
    Ships attack_cost_;
    Ships defence_cost_;
    int ton_worth_ = 0;
    std::array<std::array<ShipTypeIndex, 2>, 2> types_{};
    std::vector<ShipTypeIndex> best_first_;
};

/// A share of each type, rounded to the nearest ship.
Ships scaled(const Ships& ships, float share);

}  // namespace brawl::ai
