#include "shared/game/production.hpp"

#include "server/engine/steps/steps.hpp"

namespace brawl::engine {

void run_production(GameState& game) {
    for (const SeatId seat : seat_ids(game)) {
        Empire& empire = game[seat].empire;
        const Ledger ledger = produce(*game.rules, abilities_of(game, seat).terraforming, empire, game.bodies);
        if (ledger.debt_paid > 0 && empire.debt == 0) game.report.events.push_back({EventKind::debt_paid, seat});
        for (const StarId star : ledger.terraformed) {
            game.report.events.push_back({.kind = EventKind::terraformed,
                                          .seat = seat,
                                          .star = star,
                                          .amount = static_cast<int>(game.bodies[index(star)].colour)});
        }
    }
}

}  // namespace brawl::engine
