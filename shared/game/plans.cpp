#include "shared/game/plans.hpp"

#include <algorithm>

#include "shared/game/odyssey/spells.hpp"

namespace brawl {

bool is_cancelled(const Orders& orders, StandingId id) {
    return std::ranges::find(orders.cancelled, id) != orders.cancelled.end();
}

Empire empire_under(const View& view, const Orders& orders) {
    Empire empire = view.empire;
    apply_settings(*view.rules, empire, orders);
    return empire;
}

std::vector<Move> planned_moves(const View& view, const Orders& orders) {
    std::vector<Move> moves = orders.moves;
    for (const StandingOrder& standing : view.empire.standing) {
        if (is_cancelled(orders, standing.id)) continue;
        moves.push_back(standing.move);
        moves.back().delay = standing.launch - view.turn;
    }
    return moves;
}

std::vector<Ships> free_ships_by_star(const View& view, const Orders& orders) {
    std::vector<Ships> free(view.star_count);
    for (const Holding& holding : view.empire.holdings) free[index(holding.id)] = holding.ships();
    for (const Move& move : planned_moves(view, orders)) free[index(move.from)] -= move.ships;
    for (const Scrap& scrap : orders.frontier.scraps) free[index(scrap.star)] -= scrap.ships;
    return free;
}

Force arriving_force(const View& view, const Orders& orders, StarId target, Turn arrival) {
    Ships ships;
    int retreat = 0;
    int surprise = 0;
    const auto join = [&](const Ships& more, int percent, int cloak) {
        surprise = ships.empty() ? cloak : std::min(surprise, cloak);
        retreat = ships.empty() ? percent : joint_retreat_percent(retreat, percent);
        ships += more;
    };
    for (const FleetView& fleet : view.fleets) {
        if (fleet.owner == view.seat && fleet.target == target && fleet.arrival == arrival) {
            if (std::ranges::count(orders.odyssey.recalls, fleet.id) > 0) continue;
            join(fleet.ships, fleet.retreat_percent, fleet.cloak.value_or(0));
        }
    }
    for (const Move& move : planned_moves(view, orders)) {
        if (move.to == target && arrival_turn(view, orders, move) == arrival) {
            const Card* cloak =
                move.delay == 0 ? cast_on(*view.rules, orders.odyssey.casts, Spell::cloak, move.from) : nullptr;
            join(move.ships, move.retreat_percent, cloak == nullptr ? 0 : cloak->amount);
        }
    }
    Force force = force_of(view, *view.seat, ships);
    force.retreat_percent = retreat;
    force.improve(surprise, 0);
    return force;
}

std::vector<Attack> attacks_in_flight(const View& view) {
    std::vector<Attack> attacks;
    for (const FleetView& fleet : view.fleets) {
        const StarView* target = fleet.owner == view.seat && fleet.target ? view.stars.find(*fleet.target) : nullptr;
        if (target != nullptr && is_hostile(view, target->owner)) attacks.push_back({target->id, fleet.arrival});
    }
    std::ranges::sort(attacks);
    attacks.erase(std::unique(attacks.begin(), attacks.end()), attacks.end());
    return attacks;
}

}  // namespace brawl
