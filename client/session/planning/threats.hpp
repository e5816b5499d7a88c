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
};

/// Soonest first. Each meets the star's defence under these orders, as if it were the only attack.
std::vector<Threat> find_threats(const View& view, const Orders& orders, std::optional<StarId> only_at = {});

std::optional<double> chance_to_hold(OddsCache& odds_cache, const Threat& threat);

/// 1 for a fleet that arrives when this turn resolves.
inline int turns_until(const View& view, Turn arrival) {
    return arrival - view.turn + 1;
}

}  // namespace brawl::client
