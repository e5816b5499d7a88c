#include "shared/ai/officers/briefing.hpp"

#include <algorithm>

#include "shared/game/attention.hpp"
#include "shared/game/plans.hpp"

namespace brawl::ai {
namespace {

void add_own_fleet(View& view, const Ships& ships, StarId target, Turn arrival) {
    if (ships.empty()) return;
    view.fleets.push_back({.owner = *view.seat, .ships = ships, .target = target, .arrival = arrival});
}

/// By star id; 0 for a star that is not under attack.
std::vector<Turn> last_attack_by_star(const View& view) {
    std::vector<Turn> last(view.star_count);
    for (const FleetView& fleet : view.fleets) {
        if (is_threat(view, fleet)) last[index(*fleet.target)] = std::max(last[index(*fleet.target)], fleet.arrival);
    }
    return last;
}

}  // namespace

std::vector<Ships> rallying_by_star(const View& view, const Orders& orders) {
    const Empire empire = empire_under(view, orders);
    const Roster roster = roster_of(view, view.seat);
    std::vector<Ships> ships = free_ships_by_star(view, orders);
    for (Holding holding : empire.holdings) {
        Ships& here = ships[index(holding.id)];
        holding.remove(holding.ships() - here);
        here = rally_target(empire, holding) ? rallying_ships(roster, holding) : Ships{};
    }
    return ships;
}

View briefing(const View& view, const Orders& given) {
    View after = view;
    after.empire = empire_under(view, given);
    after.empire.standing.clear();
    std::erase_if(after.fleets,
                  [&](const FleetView& fleet) { return std::ranges::count(given.odyssey.recalls, fleet.id) > 0; });
    for (const Build& build : given.frontier.builds) {
        after.empire.constructions.push_back({build, view.rules->defences.ready_turn(build.kind, view.turn)});
    }

    const std::vector<Turn> last_attack = last_attack_by_star(view);
    for (const Move& move : planned_moves(view, given)) {
        add_own_fleet(after, move.ships, move.to, arrival_turn(view, given, move));
        const Turn attacked = last_attack[index(move.from)];
        if (attacked != 0 && view.turn + move.delay > attacked) add_own_fleet(after, move.ships, move.from, view.turn);
    }

    const Roster roster = roster_of(view, view.seat);
    const std::vector<Ships> free = free_ships_by_star(view, given);
    const std::vector<Ships> rallying = rallying_by_star(view, given);
    for (const Holding& holding : after.empire.holdings) {
        const Ships& leaving = rallying[index(holding.id)];
        if (!leaving.empty()) {
            const StarId target = *rally_target(after.empire, holding);
            add_own_fleet(after, leaving, target, arrival_turn(view, given, {holding.id, target, leaving}));
        }
        const Ships staying = free[index(holding.id)] - leaving;
        const Ships kept = front_of_line(roster, staying, holding.rally.keep);
        add_own_fleet(after, kept, holding.id, view.turn);
        after.stars[holding.id].ships = staying - kept;
    }
    return after;
}

}  // namespace brawl::ai
