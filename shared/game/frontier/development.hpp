#pragma once

#include <span>

#include "shared/game/empire.hpp"

namespace brawl {

/// The cost of the ships still to scrap for a star's next upgrade, or nothing if it has them all.
std::optional<int> scrap_needed(const Ruleset& rules, const StarBody& body, const Holding& holding);

/// Whether this star is a mine that terraforming has raised far enough to become a shipyard.
bool can_become_shipyard(const Ruleset& rules, const StarBody& body);

/// Levels that have bought no step yet, as far as the tree has steps left.
int unspent_research(const Ruleset& rules, int level, const Research& research);

/// `known`, with the steps that these orders choose.
Research research_under(Research known, const FrontierOrders& orders);

/// Scraps ships and converts mines, by checked orders. Gives the stars that gained an upgrade, once for each.
std::vector<StarId> develop_stars(const Ruleset& rules, Empire& empire, std::span<StarBody> bodies,
                                  const FrontierOrders& orders);

}  // namespace brawl
