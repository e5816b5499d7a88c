#pragma once

#include "server/engine/new_game.hpp"
#include "server/host/game.hpp"

namespace brawl::host {

using Changes = v1::ChangeSettings;

/// A game's record and rules, apart from the game, so that changes can be tried before any of them applies.
struct Plan {
    v1::SavedGame saved;
    v1::GameRules rules;
};

bool changes_galaxy(const Changes& changes);
Result<Plan> with_changes(Plan plan, const Changes& changes);

Plan plan_of(const Game& game);
/// The default game, with these changes.
Result<Plan> first_plan(const std::string& host_name, const Changes& changes);

/// What the engine needs to start this game, but for the teams and the secret keys.
Result<engine::GameSetup> setup_of(const Plan& plan);
/// By seat.
std::vector<int> teams_of(const v1::SavedGame& game);
/// Whether a galaxy drawn for one serves the other.
bool same_galaxy(const Plan& a, const Plan& b);

}  // namespace brawl::host
