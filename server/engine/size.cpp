#include "server/engine/size.hpp"

#include <algorithm>

#include "shared/game/odyssey/designs.hpp"

namespace brawl::engine {

void impose_limits(GameState& game) {
    if (game.fleet_limit == 0) game.fleet_limit = most_fleets / game.seat_count();
}

int size_of(const GameState& game) {
    constexpr std::size_t fleets_a_star = 4;
    std::size_t fleets = game.fleets.size();
    for (const Seat& seat : game.seats) fleets += seat.empire.standing.size();
    return game.star_count() + static_cast<int>(game.sentries.size() + fleets / fleets_a_star);
}

std::int64_t most_dice(const GameState& game) {
    const Ruleset& rules = *game.rules;
    const int cheapest = cheapest_ship(rules);
    int attack_dice = 0;
    int defence_dice = 0;
    for (const SeatId seat : seat_ids(game)) {
        const Roster roster = roster_of(game, seat);
        for (ShipTypeIndex type = 0; type < roster.size(); ++type) {
            attack_dice = std::max(attack_dice, roster[type].attack_dice);
            defence_dice = std::max(defence_dice, roster[type].defence_dice);
        }
    }
    std::int64_t ships = game.star_count() * std::max(rules.neutral_ships.total(), rules.garrison_ships.total());
    for (const SeatId seat : seat_ids(game)) {
        // Ships fight in the turn that builds them.
        const Strength strength = strength_of(game, seat);
        ships += strength.ships + strength.production / (cheapest * one_point);
    }
    // Each hit may be met by a roll of its own, and a ship without dice still takes its turn to fire.
    return ships * rules.max_rounds * (1 + attack_dice * (1 + defence_dice));
}

}  // namespace brawl::engine
