#include "shared/game/order_check.hpp"

#include <set>

#include "shared/game/concession.hpp"
#include "shared/game/frontier/order_check.hpp"
#include "shared/game/odyssey/order_check.hpp"
#include "shared/game/plans.hpp"
#include "shared/game/production.hpp"
#include "shared/game/refusal.hpp"

namespace brawl {
namespace {

Result<> check_cancellations(const View& view, const Orders& orders) {
    std::set<StandingId> open;
    for (const StandingOrder& order : view.empire.standing) open.insert(order.id);
    for (const StandingId id : orders.cancelled) {
        if (open.erase(id) == 0) return refuse("There is no such standing order to cancel");
    }
    if (open.size() + orders.moves.size() > max_moves) {
        return refuse("A seat may have at most {} moves and standing orders", max_moves);
    }
    if (view.fleet_limit == 0 || orders.moves.empty()) return {};
    const std::size_t flying = std::ranges::count(view.fleets, *view.seat, &FleetView::owner);
    if (std::cmp_greater(flying + open.size() + orders.moves.size(), view.fleet_limit)) {
        return refuse("You may have at most {} fleets; wait until some have arrived", view.fleet_limit);
    }
    return {};
}

Result<> check_splits(const View& view, const Orders& orders) {
    std::set<StarId> done;
    for (const auto& [star, split] : orders.splits) {
        if (auto own = check_own_star(view, star); !own) return own;
        const StarView& shipyard = view.stars[star];
        if (!done.insert(star).second) return refuse("{} is given two splits", shipyard.name);
        if (shipyard.body.job == Job::well) return refuse("{} lies in the Veil and builds no ships", shipyard.name);
        if (!builds_ships(*view.rules, view.empire, shipyard.body))
            return refuse("{} is a mine and builds no ships", shipyard.name);
        if (split.gold != 0 && !view.rules->treasury.enabled) return refuse("This game has no gold");
        if (split.attack < 0 || split.gold < 0 || split.attack > 100 - split.gold) {
            return refuse("The shares at {} must add up to 100%", shipyard.name);
        }
    }
    return {};
}

Result<> check_rallies(const View& view, const Orders& orders) {
    const auto& holdings = view.empire.holdings;
    if (orders.empire_rally && orders.empire_rally->target && !holdings.contains(*orders.empire_rally->target)) {
        return refuse("A rally point must be one of your stars");
    }
    std::set<StarId> done;
    for (const auto& [star, rally] : orders.rallies) {
        if (auto own = check_own_star(view, star); !own) return own;
        const std::string& name = view.stars[star].name;
        if (!done.insert(star).second) return refuse("{} is given two rally points", name);
        if (rally.mode > Rally::Mode::stay) return refuse("The rally order for {} is of no known kind", name);
        if (rally.keep < 0 || rally.keep > max_keep) return refuse("A star keeps from 0 to {} ships", max_keep);
        if (rally.mode == Rally::Mode::own && (rally.target == star || !holdings.contains(rally.target))) {
            return refuse("The rally point of {} must be another of your stars", name);
        }
    }
    return {};
}

Result<> check_garrisons(const View& view, const Orders& orders) {
    if (orders.buy_garrisons && view.empire.garrisons) return refuse("You have garrisons already");
    return {};
}

Result<> check_concession(const View& view, const Orders& orders) {
    if (orders.concede != true) return {};
    if (view.rules->goal.enabled) return refuse("A challenge cannot end by concession");
    if (leading_side(view).empty()) return refuse("No one leads, so no one can concede");
    return {};
}

Result<> check_moves(const View& view, const Orders& orders) {
    std::optional<StarId> reachable;
    for (const Move& move : orders.moves) {
        // Range is the empire's, so a run of moves to one star needs that search of the map only once.
        const bool known = move.to == reachable && move.from != move.to && view.empire.holdings.contains(move.from);
        if (auto route = known ? Result<>{} : check_route(view, move.from, move.to); !route) return route;
        reachable = move.to;
        if (move.delay < 0 || move.delay > max_delay) return refuse("A launch can wait from 0 to {} turns", max_delay);
    }
    return {};
}

/// Moves, scrapping and standing orders all draw on the same ships.
Result<> check_ships(const View& view, const Orders& orders) {
    struct Stock {
        StarId id;
        Ships free;
    };
    StarTable<Stock> stocks;
    stocks.reserve(std::min<std::size_t>(orders.moves.size(), view.star_count), view.star_count);
    const auto at = [&](StarId star) -> Ships& {
        return (stocks.contains(star) ? stocks[star] : stocks.add({star, view.empire.holdings[star].ships()})).free;
    };
    for (const StandingOrder& order : view.empire.standing) {
        if (!is_cancelled(orders, order.id)) at(order.move.from) -= order.move.ships;
    }
    const auto take = [&](StarId star, const Ships& ships) -> Result<> {
        const std::string& name = view.stars[star].name;
        if (ships.empty() || !ships.covers({})) return refuse("An order from {} needs at least one ship", name);
        if (at(star).empty()) return refuse("{} has no ships free", name);
        if (!at(star).covers(ships))
            return refuse("{} has only {} free", name, describe(roster_of(view, view.seat), at(star)));
        at(star) -= ships;
        return {};
    };
    for (const Scrap& scrap : orders.frontier.scraps) {
        if (auto taken = take(scrap.star, scrap.ships); !taken) return taken;
    }
    for (const Move& move : orders.moves) {
        if (auto taken = take(move.from, move.ships); !taken) return taken;
    }
    return {};
}

}  // namespace

Result<> check_own_star(const View& view, StarId star) {
    if (view.empire.holdings.contains(star)) return {};
    const StarView* known = view.stars.find(star);
    return refuse("{} is not yours", known == nullptr ? "That star" : known->name);
}

Result<> check_orders(const View& view, const Orders& orders) {
    if (orders == Orders{}) return {};
    if (!view.seat) return refuse("A spectator gives no orders");
    if (view.outcome) return refuse("The game is over");
    if (view[*view.seat].out) return refuse("You are out of the game");
    constexpr std::array checks{check_cancellations,  check_splits, check_rallies,
                                check_garrisons,      check_moves,  check_frontier_orders,
                                check_odyssey_orders, check_ships,  check_concession};
    return first_refusal(checks, view, orders);
}

Result<> check_route(const View& view, StarId from, StarId to) {
    if (auto own = check_own_star(view, from); !own) return own;
    const StarView* target = view.stars.find(to);
    if (target == nullptr) return refuse("You have not seen that star");
    if (from == to) return refuse("The ships are at {} already", target->name);
    if (target->owner == view.seat) return {};
    if (is_allied(view, target->owner)) {
        // An ally's stars are always in scan, so an old sighting of one is known to be out of date.
        if (view.is_live(*target)) return refuse("{} belongs to an ally", target->name);
    } else if (!is_hostile(view, target->owner)) {
        return refuse("Your pact forbids an attack on {}", target->name);
    }
    const Length range = abilities_of(view, *view.seat).range;
    if (reaches(view.space, view.stars[from].position, target->position, range) || in_range(view, target->position))
        return {};
    if (view.space.in_veil(target->position)) return refuse("{} lies in the Veil: take a gate first", target->name);
    if (view.space.gate_at(target->position) != nullptr) {
        return refuse("{} is out of range: take a star in the Veil, or one nearer to it", target->name);
    }
    return refuse("{} is out of range: over {} squares from all your stars", target->name, range / one_square);
}

Ships free_ships(const View& view, const Orders& orders, StarId star) {
    const Holding* holding = view.empire.holdings.find(star);
    if (holding == nullptr) return {};
    Ships ships = holding->ships();
    for (const StandingOrder& order : view.empire.standing) {
        if (order.move.from == star && !is_cancelled(orders, order.id)) ships -= order.move.ships;
    }
    for (const Move& move : orders.moves) {
        if (move.from == star) ships -= move.ships;
    }
    for (const Scrap& scrap : orders.frontier.scraps) {
        if (scrap.star == star) ships -= scrap.ships;
    }
    return ships;
}

Points free_gold(const View& view, const Orders& orders) {
    const Points ore = Points{std::max(0, orders.frontier.trade_tons)} * view.market.price * one_point;
    return view.empire.gold - ore - gold_spent(*view.rules, orders.frontier);
}

}  // namespace brawl
