#pragma once

#include <array>
#include <vector>

#include "shared/game/view.hpp"

namespace brawl::ai {

/// How much a bot wants each branch. A step goes to the branch with the most appetite for each step taken so far.
using ResearchTaste = std::array<float, 4>;

/// Much as the fixed ladder of levels runs.
inline constexpr ResearchTaste plain_research{1, 0.4F, 0.25F, 0};

/// A step for each unspent level; none when research is off.
std::vector<Branch> next_research(const View& view, const ResearchTaste& taste);

}  // namespace brawl::ai
