#pragma once

#include <array>
#include <vector>

#include "shared/game/view.hpp"

namespace brawl::ai {

/// How much a bot wants each branch. A step goes to the branch with the most appetite for each step taken so far.
using ResearchTaste = std::array<int, 4>;

/// Much as the fixed ladder of levels runs.
inline constexpr ResearchTaste plain_research{100, 40, 25, 1};

/// A step for each unspent level; none when research is off.
std::vector<Branch> next_research(const View& view, const ResearchTaste& taste);

}  // namespace brawl::ai
