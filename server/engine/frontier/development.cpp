#include "shared/game/frontier/development.hpp"

#include "server/engine/frontier/steps.hpp"

namespace brawl::engine {

void develop(GameState& game, std::span<const Orders> orders) {
    for (const SeatId seat : seat_ids(game)) {
        for (const StarId star :
             develop_stars(*game.rules, game[seat].empire, game.bodies, orders[index(seat)].frontier)) {
            game.report.events.push_back({EventKind::star_upgraded, seat, star, {}, game.bodies[index(star)].upgrades});
        }
    }
}

void learn_research(GameState& game, std::span<const Orders> orders) {
    for (const SeatId seat : seat_ids(game)) {
        game[seat].research = research_under(game[seat].research, orders[index(seat)].frontier);
    }
}

}  // namespace brawl::engine
