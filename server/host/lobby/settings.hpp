#pragma once

#include "server/host/core/services.hpp"

namespace brawl::host {

Verdict change_settings(const GameServices& services, Game& game, Request& request, const v1::ChangeSettings& changes);

}  // namespace brawl::host
