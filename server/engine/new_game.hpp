#pragma once

#include <optional>
#include <vector>

#include "server/engine/state.hpp"
#include "shared/game/map.hpp"

namespace brawl::engine {

struct GameSetup {
    RulesetPtr rules;
    int seats = 4;
    /// Both default to the ruleset's. Any seat count but four plays on `ring`.
    std::optional<Layout> layout;
    std::optional<int> stars_per_seat;
    /// In place of the layout, where the ruleset has shapes. It defaults to the ruleset's.
    std::optional<Shape> shape;
    /// A player's own map, in place of a drawn one. Its homes must number `seats`.
    std::optional<Map> map;
    /// By seat, 0 for none; empty for no teams.
    std::vector<int> teams;
    /// By seat, nothing for one drawn by lot; or empty.
    std::vector<std::optional<PeopleId>> peoples;
    Key map_seed;
    Key dice_key;
};

/// Why no game can start from this setup. Quick: it draws no map.
Result<> check_setup(const GameSetup& setup);

/// The game at turn 1.
Result<GameState> new_game(const GameSetup& setup);

/// The map of a game at turn 1, with no name.
Map starting_map(const GameState& game);

}  // namespace brawl::engine
