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

/// For each card: how often it was offered and kept, and the win rates of those who kept it and who passed it over.
std::string card_table(const Arena& arena, std::span<const GameResult> results);

}  // namespace brawl::sim
