#pragma once

#include <optional>

#include "shared/game/production.hpp"
#include "shared/game/view.hpp"

namespace brawl {

struct NextShip {
    ShipTypeIndex type = 0;
    /// 1: built when this turn resolves.
    int turns = 0;
};

struct ShipyardForecast {
    StarId id{};
    std::optional<NextShip> attack;
    std::optional<NextShip> defence;
};

/// The economy under draft orders if no star changes hands. A count of turns is empty when it is past the horizon.
struct Forecast {
    /// The empire with the draft's settings applied, before production.
    Empire empire;
    Ledger this_turn;
    StarTable<ShipyardForecast> shipyards;
    /// 0 with no debt.
    std::optional<int> turns_in_debt;
    std::optional<StarId> terraforming;
    /// Until that star's next step, and until no star waits.
    std::optional<int> turns_to_terraform;
    std::optional<int> turns_of_terraforming;
};

inline constexpr int forecast_horizon = 99;

/// `draft` must have passed `check_orders`.
Forecast forecast(const View& view, const Orders& draft);

}  // namespace brawl
