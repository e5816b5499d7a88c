#pragma once

#include "shared/game/ruleset.hpp"

// What cards and peoples do, in whole sentences made from their figures, so that an edited ruleset tells the truth.
namespace brawl {

enum class Whose : std::uint8_t { own, rivals };

std::string effect_text(const Ruleset& rules, Effect effect, int amount, Whose whose = Whose::own);
std::string card_text(const Ruleset& rules, const Card& card, Whose whose = Whose::own);
std::string find_text(const Ruleset& rules, Find find);

}  // namespace brawl
