#pragma once

#include <string>

#include "shared/game/roster.hpp"

// A count says little of a few great ships, so they are also counted in stock ships of the same cost.
namespace brawl::client {

/// The count of these ships, or the cheapest stock ships that their cost would buy, if those make a stack three times
/// as large.
int weight_of(const Roster& roster, const Ships& ships);
/// "\nCosts as much as 24 Bees". Empty where the weight is just the count.
std::string weight_line(const Roster& roster, const Ships& ships);

}  // namespace brawl::client
