#pragma once

#include "shared/ai/policy/network.hpp"
#include "shared/ai/style.hpp"

namespace brawl::ai {

enum class Level : std::uint8_t { classic, ensign, lieutenant, commander, captain, admiral };

/// A personality as this level plays it under these rules. A captain plays it as it stands.
Style at_level(Style style, Level level, const Ruleset& rules);

const Network& admirals_network(const Ruleset& rules);

}  // namespace brawl::ai
