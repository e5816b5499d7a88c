#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "shared/game/ships.hpp"
#include "shared/game/units.hpp"

// The sections of a ruleset that a host can switch on or off. Prices are whole gold, distances whole squares.
namespace brawl {

struct TreasuryRules {
    bool enabled = false;
    /// The gold that 100 points of output give.
    int yield_percent = 0;
    int starting_gold = 0;
};

struct MarketRules {
    bool enabled = false;
    int base_price = 0;
    int import_price = 0;
    int floor_price = 0;
    /// How far each ton of net demand moves the price.
    int step = 0;
    /// The share of the gap to the base price that closes each turn.
    int drift_percent = 0;
    /// A seller gets this much less than the price.
    int spread_percent = 0;
    /// The most that a seat may trade in a turn.
    int max_tons = 0;
};

enum class Defence : std::uint8_t { sentry, minefield, fortress };
inline constexpr std::array<std::string_view, 3> defence_names{"sentry", "minefield", "fortress"};

struct DefenceRules {
    struct Kind {
        int cost = 0;
        int turns = 0;
        /// The most for one seat (sentries) or at one star (the others).
        int limit = 0;
    };

    bool enabled = false;
    std::array<Kind, 3> kinds;
    int sentry_scan = 0;
    /// A rival's star or fleet this close finds a sentry.
    int sentry_found_within = 0;
    /// A hostile fleet that passes this close destroys it.
    int sentry_rammed_within = 0;
    /// The price of destroying a found sentry that is in range.
    int strike_cost = 0;
    int minefield_shots = 0;
    int minefield_dice = 0;
    struct {
        int attack_dice = 0;
        int defence_dice = 0;
        int hits = 0;
    } fortress_figures;
    /// The ship type made from those figures. It exists only while defences are on.
    ShipTypeIndex fortress = 0;

    const Kind& operator[](Defence kind) const { return kinds[index(kind)]; }
    /// The first turn in whose combat a defence ordered in turn `ordered` takes part.
    Turn ready_turn(Defence kind, Turn ordered) const { return ordered + (*this)[kind].turns - 1; }
};

struct InvestmentRules {
    bool enabled = false;
    int bonus_percent = 0;
    /// The cost of the ships to scrap for each level.
    std::vector<int> costs;
};

struct RelicRules {
    bool enabled = false;
    /// Added to the chance of attack dice, or of defence dice. Relics of one kind do not add up.
    int attack_bonus = 0;
    int defence_bonus = 0;
    /// Hits that the first ship in line shrugs off in each battle.
    int extra_hits = 0;
};

enum class Branch : std::uint8_t { weapons, drives, sensors, terraforming };
inline constexpr std::array<std::string_view, 4> branch_names{"weapons", "drives", "sensors", "terraforming"};

/// Steps taken in each branch of the research tree.
using Research = std::array<int, 4>;

/// Each list holds the figure after step 1, step 2 and so on. Before step 1 the figures of level 0 apply.
struct ResearchRules {
    bool enabled = false;
    std::vector<int> to_hit;
    std::vector<int> speed;
    std::vector<int> range;
    std::vector<int> scan;
    int terraforming_steps = 0;

    /// The length of a branch.
    int steps(Branch branch) const;
};

struct RetreatRules {
    bool enabled = false;
    /// The most of a fleet that is lost in getting away, unless its order lets it lose more.
    int toll_percent = 0;
};

struct PactRules {
    bool enabled = false;
    int notice_turns = 0;
    /// An offer that is not answered lapses after this many turns.
    int offer_turns = 0;
};

}  // namespace brawl
