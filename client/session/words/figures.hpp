#pragma once

#include "client/session/planning/planner.hpp"

namespace brawl::client {

/// One of the empire's headline figures.
struct Figure {
    enum class Topic : std::uint8_t { stars, output, gold, ore, debt, level, terraforming, beacons, aether };
    Topic topic = Topic::stars;
    std::string name;
    std::string value;
    /// The value for a narrow screen.
    std::string brief;
    /// What it means, what it costs and when it ends.
    std::string explanation;
    /// It waits for a choice by the player.
    bool urgent = false;
};

/// Those that the ruleset and the state of the game call for. Empty for a spectator.
std::vector<Figure> empire_figures(const Planner& planner);

/// "research debt", or "garrison debt" where levels are free.
std::string_view debt_name(const Ruleset& rules);

}  // namespace brawl::client
