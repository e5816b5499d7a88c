#pragma once

#include "server/host/house.hpp"

namespace brawl::host {

Verdict list_games(House& house, Client& client, const v1::ListGames& request);

/// Sends a new list to each follower whose list has changed.
void update_followers(House& house);

}  // namespace brawl::host
