#include "server/engine/steps/steps.hpp"

namespace brawl::engine {

std::vector<Fleet> move_fleets(GameState& game) {
    // A fleet's place follows from its launch and arrival turns, so only arrivals need work.
    std::vector<Fleet> arrivals;
    std::erase_if(game.fleets, [&](const Fleet& fleet) {
        if (fleet.arrival != game.turn) return false;
        if (game.owners[index(fleet.target)] == fleet.owner) {
            game[fleet.owner].empire.holdings[fleet.target].defending += fleet.ships;
        } else {
            arrivals.push_back(fleet);
        }
        return true;
    });
    return arrivals;
}

}  // namespace brawl::engine
