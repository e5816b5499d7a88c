#pragma once

#include <span>
#include <string>

#include "server/tools/arena/arena.hpp"

namespace brawl::sim {

struct Interval {
    double low = 0;
    double high = 0;
};

/// Wilson's 95% confidence interval for a share.
Interval confidence_interval(int successes, int trials);

/// A table of win rates and thinking times by entrant, then game lengths and wins by seat. Needs a result.
std::string summarise(const Arena& arena, std::span<const GameResult> results);

}  // namespace brawl::sim
