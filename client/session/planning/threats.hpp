#pragma once

#include <vector>

#include "client/session/planning/odds_cache.hpp"
#include "shared/game/attention.hpp"

namespace brawl::client {

/// One rival's fleets that reach one of the seat's stars in one turn, and so fight as one.
struct Threat {
    StarId star{};
    SeatId attacker{};
    Turn arrival = 0;
    Force attack;
    Force defence;

    bool includes(const FleetView& fleet) const {
        return fleet.target == star && fleet.owner == attacker && fleet.arrival == arrival;
    }
};

/// Soonest first. Each meets the star's defence under these orders, as if it were the only attack.
std::vector<Threat> find_threats(const View& view, const Orders& orders, std::optional<StarId> only_at = {});

std::optional<double> chance_to_hold(OddsCache& odds_cache, const Threat& threat);
/// Whether the star will most likely have fallen to an earlier one of `threats`, so that its chance against this one
/// would mislead.
bool comes_after_fall(OddsCache& odds_cache, const std::vector<Threat>& threats, const Threat& threat);

/// 1 for a fleet that arrives when this turn resolves.
inline int turns_until(const View& view, Turn arrival) {
    return arrival - view.turn + 1;
}

}  // namespace brawl::client
