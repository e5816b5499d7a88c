#pragma once

#include "server/host/house.hpp"

namespace brawl::host {

Verdict change_settings(House& house, Game& game, Client& client, const v1::ChangeSettings& changes);

}  // namespace brawl::host
