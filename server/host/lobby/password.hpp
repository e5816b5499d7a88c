#pragma once

#include "server/host/core/game.hpp"

namespace brawl::host {

/// Empty for none.
void set_password(v1::SavedGame& game, const std::string& password);

Verdict check_password(Game& game, const Client& client, const std::string& typed);

}  // namespace brawl::host
