#pragma once

#include <string>
#include <vector>

#include "shared/game/dice.hpp"

namespace brawl {

/// `count` different names of real stars, shuffled. Proper names come first; large maps add catalogue numbers.
std::vector<std::string> draw_star_names(std::size_t count, Dice& dice);

}  // namespace brawl
