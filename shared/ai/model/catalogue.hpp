#pragma once

#include <vector>

#include "shared/game/odyssey/types.hpp"
#include "shared/game/roster.hpp"

namespace brawl::ai {

/// The ship types of one side as a planner sees them.
class Catalogue {
public:
    /// `patterns`: what the side's shipyards build.
    explicit Catalogue(const Roster& roster, Patterns patterns = {Pattern::stock, Pattern::stock});

    const Roster& roster() const { return roster_; }
    bool has_designs() const { return has_designs_; }

    /// In production points, with ore at what it adds to a ship.
    float worth(const Ships& ships) const {
        std::int64_t sum = 0;
        for (ShipTypeIndex type = 0; type < max_ship_types; ++type) sum += std::int64_t{ships[type]} * worth_[type];
        return static_cast<float>(sum);
    }
    /// As `speed_of`, from a table.
    Length speed(const Ships& ships, Length owners_speed) const {
        for (const auto& [pace, type] : slowest_first_) {
            if (ships[type] > 0) return owners_speed * (100 + pace) / 100;
        }
        return owners_speed;
    }
    float ton_worth() const { return static_cast<float>(ton_worth_); }

    /// The type that a shipyard builds of this class, with ore to spare or with none.
    ShipTypeIndex type(ShipClass ship_class, bool ore) const { return types_[index(ship_class)][ore ? 1 : 0]; }

    /// How much more these ships spent on attack than `attack_share` of their cost.
    float attack_surplus(const Ships& ships, float attack_share) const;

    /// `count` of these ships, as near to an even mix of classes as they allow, the best types first. Designs differ
    /// too much in size for that, so with them it is a share of each type.
    Ships detachment(const Ships& ships, int count) const;

    /// About what these points buy, in an even mix.
    Ships bought_with(float points, bool ore) const;

    /// The winner's ships after about `losses` of them fell; at least one.
    Ships survivors(Ships ships, float losses) const;

private:
    Roster roster_;
    TypeOrder line_;
    bool has_designs_;
    Ships worth_;
    Ships attack_cost_;
    Ships defence_cost_;
    int ton_worth_ = 0;
    std::array<std::array<ShipTypeIndex, 2>, 2> types_{};
    std::vector<ShipTypeIndex> best_first_;
    /// Empty without designs.
    std::vector<std::pair<int, ShipTypeIndex>> slowest_first_;
};

/// A share of each type, rounded to the nearest ship.
Ships scaled(const Ships& ships, float share);

}  // namespace brawl::ai
