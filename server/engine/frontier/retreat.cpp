#include <algorithm>

#include "server/engine/frontier/steps.hpp"
#include "server/engine/steps/steps.hpp"

namespace brawl::engine {

void fall_back(GameState& game, std::span<const Fleet> fleets) {
    for (const Fleet& fleet : fleets) {
        const auto& holdings = game[fleet.owner].empire.holdings;
        if (holdings.empty()) continue;
        const Point from = game.galaxy->position(fleet.target);
        const auto refuge = std::ranges::min_element(holdings, {}, [&](const Holding& holding) {
            return remoteness(*game.rules, game.galaxy->space(), from, game.galaxy->position(holding.id));
        });
        // Launches count up from 1, so these ordinals cannot clash with theirs.
        add_fleet(game,
                  {.owner = fleet.owner,
                   .ships = fleet.ships,
                   .origin = fleet.target,
                   .target = refuge->id,
                   .launch = game.turn + 1},
                  -static_cast<int>(index(fleet.target)));
    }
}

}  // namespace brawl::engine
