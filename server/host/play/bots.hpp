#pragma once

#include "server/host/core/jobs.hpp"

namespace brawl::host {

inline constexpr std::string_view default_ai = "captain";

/// Sets to work the bot of every seat that needs one this turn, and says whether all of them have finished.
bool ask_bots(Jobs& jobs, const Policy& policy, Game& game);

}  // namespace brawl::host
