#pragma once

#include "server/engine/new_game.hpp"
#include "server/host/core/game.hpp"

namespace brawl::host {

/// A game's record and rules, apart from the game, so that changes can be tried before any of them applies.
struct GameConfig {
    v1::SavedGame saved;
    v1::GameRules rules;
};

bool changes_rules(const v1::ChangeSettings& changes);
bool changes_galaxy(const v1::ChangeSettings& changes);
/// Whether a ruleset's or a map's text must be read to apply the changes, which is too slow for the host's thread.
bool is_slow_to_check(const GameConfig& config, const v1::ChangeSettings& changes);

/// Applies and checks the changes to the rules, the map and the number of seats. Any thread may call it.
Result<GameConfig> with_galaxy_changes(GameConfig config, const v1::ChangeSettings& changes);
/// Takes the rules, the map and the number of seats from `checked`, and applies the rest of the changes.
Result<GameConfig> with_changes(GameConfig config, const GameConfig& checked, const v1::ChangeSettings& changes);

GameConfig config_of(const Game& game);
/// What a rematch or a new try keeps of `game`: its rules, settings, password, barred players and cast. No seats.
GameConfig config_of_sequel(const Game& game);
/// The default game, with these changes.
Result<GameConfig> first_config(const std::string& host_name, const v1::ChangeSettings& changes);

/// What the engine needs to start this game, but for the teams and the secret keys.
Result<engine::GameSetup> setup_of(const GameConfig& config);
/// By seat.
std::vector<int> teams_of(const v1::SavedGame& game);
std::vector<std::optional<PeopleId>> peoples_of(const v1::SavedGame& game, const Ruleset& rules);
/// Whether each seat has the same team and people.
bool same_sides(const v1::SavedGame& a, const v1::SavedGame& b);
/// Whether the rules, the map and the number of seats are the same.
bool same_galaxy(const GameConfig& a, const GameConfig& b);

}  // namespace brawl::host
