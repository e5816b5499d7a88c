#include "shared/ai/style.hpp"

namespace brawl::ai {
namespace {

constexpr Personality personality_table[]{
    {"marshal", {}},
    {"raider",
     {.odds = 0.78F,
      .stand = 0.6F,
      .overkill = 2.2F,
      .guard = 0,
      .glory = 4500,
      .raid = 0.95F,
      .shun = 3.5F,
      .vigilance = 0,
      .attack_share = 0.62F,
      .garrison_bar = 2.2F,
      .war_chest = 700,
      .wariness = 0.3F,
      .payback = 12,
      .drives = 2.1F,
      .nerve = 0.45F,
      .goodwill = 0.3F}},
    {"builder",
     {.odds = 0.92F,
      .horizon = 30,
      .glory = 1500,
      .ore_worth = 180,
      .spite = 0.2F,
      .settle = 3.5F,
      .attack_share = 0.55F,
      .ore_hoard = 14,
      .payback = 26,
      .terraforming = 0.35F,
      .goodwill = 0.8F}},
    {"turtle",
     {.odds = 0.95F,
      .stand = 0.38F,
      .overkill = 3.2F,
      .hold_margin = 1.9F,
      .caution = 1.3F,
      .guard = 0.1F,
      .raid = 0.6F,
      .vigilance = 1.5F,
      .attack_share = 0.5F,
      .garrison_bar = 0.8F,
      .war_chest = 2400,
      .wariness = 0.7F,
      .defence_bar = 0.25F,
      .sensors = 0.3F,
      .goodwill = 0.6F}},
};

}  // namespace

std::span<const Personality> personalities() {
    return personality_table;
}

}  // namespace brawl::ai
