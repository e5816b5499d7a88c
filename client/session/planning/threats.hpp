#pragma once

#include <vector>

#include "client/session/planning/odds_desk.hpp"
#include "shared/game/view.hpp"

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
std::vector<Threat> find_threats(const View& view, const Orders& orders);

std::optional<double> chance_to_hold(OddsDesk& desk, const Threat& threat);

/// 1 for a fleet that arrives when this turn resolves.
inline int turns_until(const View& view, Turn arrival) {
    return arrival - view.turn + 1;
}

/// Whether the fleet is bound for a star of the view's seat, to attack it.
bool is_threat(const View& view, const FleetView& fleet);

}  // namespace brawl::client
