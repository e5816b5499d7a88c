#include "client/session/planning/threats.hpp"

#include <algorithm>

#include "client/session/odyssey/choices.hpp"
#include "client/session/planning/draft.hpp"
#include "shared/game/odyssey/spells.hpp"

namespace brawl::client {
namespace {

/// The ships of a star that are still there in `turn`.
Ships ships_staying(const View& view, const Empire& empire, const Orders& orders, const std::vector<Move>& moves,
                    StarId star, Turn turn) {
    Holding holding = empire.holdings[star];
    const auto take = [&](const Ships& ships) { holding.remove(ships.capped(holding.ships())); };
    for (const Scrap& scrap : orders.frontier.scraps) {
        if (scrap.star == star) take(scrap.ships);
    }
    Ships waiting;
    for (const Move& move : moves) {
        if (move.from != star) continue;
        take(move.ships);
        if (view.turn + move.delay > turn) waiting += move.ships;
    }
    if (rally_target(empire, holding)) take(rallying_ships(roster_of(view, view.seat), holding));
    return holding.ships() + waiting;
}

void add_defences(const View& view, const Orders& orders, StarId star, Turn turn, Force& force) {
    const DefenceRules& rules = view.rules->defences;
    const auto add = [&](const Build& build, Turn ready) {
        if (build.star != star || ready > turn) return;
        if (build.kind == Defence::minefield) ++force.minefields;
        if (build.kind == Defence::fortress) ++force.ships[rules.fortress];
    };
    for (const Construction& work : view.empire.constructions) add(work.build, work.ready);
    for (const Build& build : orders.frontier.builds) add(build, rules.ready_turn(build.kind, view.turn));
}

/// What will guard an own star in a turn's combat: the ships that stay and those that land by then, with garrison and
/// finished defences. Ships not yet built are left out.
Force defence_with(const View& view, const Empire& empire, const Orders& orders, const std::vector<Move>& moves,
                   StarId star, Turn turn) {
    Force force = defence_under(view, orders, view.stars[star], turn);
    force.ships -= view.stars[star].ships;
    force.ships += ships_staying(view, empire, orders, moves, star, turn);
    for (const Move& move : moves) {
        if (move.to == star && arrival_turn(view, orders, move) <= turn) force.ships += move.ships;
    }
    for (const FleetView& fleet : view.fleets) {
        const bool lands = is_recalled(orders, fleet.id) ? fleet.origin == star && return_turn(view, fleet) <= turn
                                                         : fleet.target == star && fleet.arrival <= turn;
        if (fleet.owner == view.seat && lands) force.ships += fleet.ships;
    }
    if (orders.buy_garrisons && !empire.holdings[star].in_veil) force.ships += view.rules->garrison_ships;
    add_defences(view, orders, star, turn, force);
    return force;
}

}  // namespace

std::vector<Threat> find_threats(const View& view, const Orders& orders, std::optional<StarId> only_at) {
    std::vector<Threat> threats;
    const Empire empire = empire_under(view, orders);
    const std::vector<Move> moves = planned_moves(view, orders);
    for (const FleetView& fleet : view.fleets) {
        if (!is_threat(view, fleet) || (only_at && fleet.target != only_at)) continue;
        const auto same = std::ranges::find_if(threats, [&](const Threat& threat) { return threat.includes(fleet); });
        Force attack = force_of(view, fleet.owner, fleet.ships);
        attack.improve(fleet.cloak.value_or(0), 0);
        if (same != threats.end()) {
            same->attack.ships += fleet.ships;
            // A cloak helps only if every fleet has one.
            same->attack.attack_chance = std::min(same->attack.attack_chance, attack.attack_chance);
            continue;
        }
        threats.push_back({*fleet.target, fleet.owner, fleet.arrival, attack,
                           defence_with(view, empire, orders, moves, *fleet.target, fleet.arrival)});
    }
    std::ranges::stable_sort(threats, {}, &Threat::arrival);
    return threats;
}

std::optional<double> chance_to_hold(OddsCache& odds_cache, const Threat& threat) {
    const auto odds = odds_cache.ask(threat.attack, threat.defence);
    return odds ? std::optional(1 - odds->win) : std::nullopt;
}

bool comes_after_fall(OddsCache& odds_cache, const std::vector<Threat>& threats, const Threat& threat) {
    return std::ranges::any_of(threats, [&](const Threat& earlier) {
        return earlier.star == threat.star && earlier.arrival < threat.arrival &&
               chance_to_hold(odds_cache, earlier).value_or(1) < 0.5;
    });
}

}  // namespace brawl::client
