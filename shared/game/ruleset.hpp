#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/game/frontier/sections.hpp"
#include "shared/game/goal.hpp"
#include "shared/game/odyssey/sections.hpp"
#include "shared/game/ships.hpp"
#include "shared/game/star.hpp"

namespace brawl {

enum class Layout : std::uint8_t { quadrants, mirrored, ring };
inline constexpr std::array<std::string_view, 3> layout_names{"quadrants", "mirrored", "ring"};

struct ColourRules {
    int production = 0;
    Job job = Job::mine;
    Ore ore = 0;
    /// The attack share that it starts on, as a shipyard.
    int split = 0;
};

struct LevelRules {
    int points = 0;
    int to_hit = 0;
    int speed = 0;
    int range = 0;
    int terraforming = 0;
    /// Added to the research debt for every star owned.
    int fee = 0;
};

struct GalaxyRules {
    /// For four seats. Any other number plays on `ring`.
    Layout layout = Layout::quadrants;
    int stars_per_seat = 0;
    /// The side of a sector with `stars_per_seat` stars.
    int sector_side = 0;
    int outer_margin = 0;
    int inner_margin = 0;
    int home_depth = 0;
    int rim_margin = 0;
    int home_radius_min_percent = 0;
    int home_radius_max_percent = 0;
    int star_spacing = 0;
    int placing_tries = 0;
    int home_neighbours = 0;
};

/// Every figure of a game. Costs are whole points and distances whole squares, as in the file.
struct Ruleset {
    std::string name;
    GalaxyRules galaxy;
    std::array<ColourRules, 5> colours;
    std::vector<ShipType> ships;
    std::vector<ShipTypeIndex> firing_order;
    /// Who is hit first.
    std::vector<ShipTypeIndex> line_order;
    int max_rounds = 0;
    Ships neutral_ships;
    int neutral_to_hit = 0;
    Ships starting_ships;
    /// Output is multiplied by 1 + stars owned / `stars_to_double`.
    int stars_to_double = 0;
    /// The most of a shipyard's output that debt and terraforming may take.
    int levy_percent = 0;
    Ships garrison_ships;
    int garrison_cost = 0;
    int conquest_points = 0;
    int conquest_cooldown = 0;
    std::vector<LevelRules> levels;
    /// For a star's first step, its second and so on.
    std::vector<int> terraforming_costs;
    int scan = 0;
    int victory_numerator = 0;
    int victory_denominator = 0;
    int turn_limit = 0;
    Goal goal;

    TreasuryRules treasury;
    MarketRules market;
    DefenceRules defences;
    InvestmentRules investment;
    RelicRules relics;
    ResearchRules research;
    RetreatRules retreat;
    PactRules pacts;

    ShapeRules shapes;
    GuardRules guards;
    FindRules finds;
    GuardianRules guardians;
    NebulaRules nebulae;
    PeopleRules peoples;
    DiscoveryRules discoveries;
    DesignRules designs;
    VeilRules veil;
    SpellRules spells;
    BeaconRules beacons;
    RelayRules relays;
    FewSidesRules few_sides;

    const ColourRules& operator[](Colour colour) const { return colours[index(colour)]; }
};

using RulesetPtr = std::shared_ptr<const Ruleset>;

/// What a seat's level, or its research, lets it do.
struct Abilities {
    int to_hit = 0;
    Length speed = 0;
    Length range = 0;
    Length scan = 0;
    int terraforming = 0;
    /// Nebulae do not slow its fleets.
    bool drifts = false;

    bool operator==(const Abilities&) const = default;
};

Abilities abilities_at(const Ruleset& rules, int level, const Research& research = {});
inline bool has_odyssey_systems(const Ruleset& rules) {
    return rules.shapes.enabled || rules.guards.enabled || rules.finds.enabled || rules.guardians.enabled ||
           rules.nebulae.enabled || rules.peoples.enabled || rules.discoveries.enabled || rules.veil.enabled ||
           rules.relays.enabled || rules.few_sides.enabled;
}
inline int shortest_flight(const Ruleset& rules) {
    return rules.veil.enabled ? rules.veil.shortest_flight : 1;
}
int level_for(const Ruleset& rules, int experience);
/// `sides`: the teams and lone seats that began the game.
int stars_to_win(const Ruleset& rules, int star_count, int sides = max_seats);
/// Of seats whose `team` is 0 if they play alone.
template <class Seats>
int count_sides(const Seats& seats) {
    int sides = 0;
    std::uint32_t teams_met = 0;
    for (const auto& seat : seats) {
        const std::uint32_t team = 1U << std::clamp<int>(seat.team, 0, max_seats);
        sides += seat.team == 0 || (teams_met & team) == 0 ? 1 : 0;
        teams_met |= team;
    }
    return sides;
}

std::optional<ShipTypeIndex> find_ship_type(const Ruleset& rules, std::string_view key);
/// The type that a shipyard builds with `ore` to spare: the one of that class that uses the most of it.
ShipTypeIndex type_to_build(const Ruleset& rules, ShipClass ship_class, Ore ore);

/// Reads "wasp=2,bee=1".
Result<Ships> parse_ships(const Ruleset& rules, std::string_view text);

}  // namespace brawl
