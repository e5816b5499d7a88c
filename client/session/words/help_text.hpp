#pragma once

#include <string>
#include <vector>

#include "shared/game/ruleset.hpp"

namespace brawl::client {

/// Its first row holds the headings.
using HelpTable = std::vector<std::vector<std::string>>;

/// A picture that goes between a section's words and its table.
enum class Diagram : std::uint8_t {
    none,
    duel,
    fleets,
    odds,
    aim,
    sending,
    turn,
    stars,
    economy,
    ships,
    reach,
    levels,
    terraforming,
    gold,
    defences,
    pacts
};

struct HelpSection {
    std::string heading;
    std::string words;
    HelpTable table;
    Diagram diagram = Diagram::none;
};

struct HelpTopic {
    std::string title;
    std::vector<HelpSection> sections;
};

/// The help pages, with every figure taken from the ruleset.
std::vector<HelpTopic> help_topics(const Ruleset& rules);
/// Those for the optional systems that are on.
std::vector<HelpTopic> frontier_help_topics(const Ruleset& rules);

}  // namespace brawl::client
