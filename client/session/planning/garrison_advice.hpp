#pragma once

#include "client/session/planning/aim.hpp"
#include "client/session/planning/threats.hpp"

namespace brawl::client {

/// What would save a threatened star, for a seat that has no garrisons.
struct GarrisonAdvice {
    enum class Kind : std::uint8_t { nothing, send_ships, buy };

    Kind kind = Kind::nothing;
    StarId star{};
    /// The chances to hold it.
    double chance_now = 0;
    double chance_with_garrisons = 0;
    double chance_with_relief = 0;
    /// For `send_ships`: free ships that land in time, from stars that are not threatened themselves.
    std::vector<Move> relief;
};

/// The debt that garrisons would add now. Stars in the Veil get none.
std::int64_t garrison_price(const View& view);

/// For the soonest threat that can be helped. Ships that cost nothing are preferred to debt, and a remedy that leaves
/// the star likely to fall is no advice. Empty while odds are being worked out.
std::optional<GarrisonAdvice> advise_on_garrisons(const View& view, const Orders& orders, OddsCache& odds_cache);

}  // namespace brawl::client
