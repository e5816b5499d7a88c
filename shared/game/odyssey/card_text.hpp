#pragma once

#include "shared/game/ruleset.hpp"

// What cards and peoples do, in whole sentences made from their figures, so that an edited ruleset tells the truth.
namespace brawl {

std::string effect_text(const Ruleset& rules, Effect effect, int amount);
std::string card_text(const Ruleset& rules, const Card& card);
std::string find_text(const Ruleset& rules, Find find);

}  // namespace brawl
