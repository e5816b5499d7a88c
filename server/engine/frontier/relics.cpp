#include "shared/game/frontier/relics.hpp"

#include "server/engine/frontier/steps.hpp"

namespace brawl::engine {

void place_relics(GameState& game, std::span<const SeatId> sectors, Dice& dice) {
    if (!game.rules->relics.enabled) return;
    constexpr std::array kinds{Relic::attack, Relic::defence, Relic::extra_hit};
    // Neighbours get different kinds, so that a rival's relic is worth taking.
    std::size_t kind = dice.below(kinds.size());
    // Where the round starts decides which neighbours share a kind, so it must not follow from a seat's number.
    const int first = dice.below(game.seat_count());
    for (int step = 0; step < game.seat_count(); ++step) {
        const auto seat = static_cast<SeatId>((first + step) % game.seat_count());
        // The white star furthest from home is the likeliest to be fought over.
        StarBody* furthest = nullptr;
        std::int64_t reach = -1;
        for (std::size_t star = 0; star < sectors.size(); ++star) {
            if (sectors[star] != seat || game.bodies[star].colour != Colour::white) continue;
            const auto away =
                distance_squared(game.galaxy->sites()[star].position, game.galaxy->position(game[seat].home));
            if (away > reach) {
                furthest = &game.bodies[star];
                reach = away;
            }
        }
        if (furthest != nullptr) furthest->relic = kinds[kind++ % kinds.size()];
    }
}

Force with_relics(const GameState& game, SeatId seat, Force force) {
    if (!game.rules->relics.enabled) return force;
    const int to_hit = force.attack_chance;
    for (const Holding& holding : game[seat].empire.holdings) {
        add_relic(game.rules->relics, game.bodies[index(holding.id)].relic, to_hit, force);
    }
    return force;
}

}  // namespace brawl::engine
