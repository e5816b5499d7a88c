#pragma once

#include "server/engine/new_game.hpp"
#include "server/host/house.hpp"

namespace brawl::host {

/// A game's record and rules, apart from the game, so that changes can be tried before any of them applies.
struct Plan {
    v1::SavedGame saved;
    v1::GameRules rules;
};

/// The default game, with these changes.
Result<Plan> first_plan(const std::string& host_name, const v1::ChangeSettings& changes);

/// What the engine needs to start this game, but for the teams and the secret keys.
Result<engine::GameSetup> setup_of(const Plan& plan);

Verdict change_settings(House& house, Game& game, Client& client, const v1::ChangeSettings& changes);

}  // namespace brawl::host
