#pragma once

#include <optional>
#include <vector>

#include "shared/game/orders.hpp"
#include "shared/game/roster.hpp"
#include "shared/game/ruleset.hpp"

namespace brawl {

/// What only its owner knows about a star.
struct Holding {
    StarId id{};
    Turn taken = 0;
    /// Newly built.
    Ships idle;
    /// Arrived here.
    Ships defending;
    Split split;
    Points attack_stock = 0;
    Points defence_stock = 0;
    Rally rally;
    int fortresses = 0;
    int minefields = 0;
    /// The cost of the ships scrapped here toward the next upgrade.
    int scrap = 0;
    Patterns patterns{Pattern::empire, Pattern::empire};
    Ward ward;
    /// It has no garrison, and adds nothing to their cost.
    bool in_veil = false;

    /// The ships that can move.
    Ships ships() const { return idle + defending; }
    /// Takes ships that are here, idle ones first.
    void remove(const Ships& ships);
    bool operator==(const Holding&) const = default;
};

/// What only its own seat knows about an empire. A view holds a plain copy.
struct Empire {
    /// In the order last taken, ties by star id.
    StarTable<Holding> holdings;
    Ore ore = 0;
    Points debt = 0;
    Points terraforming_fund = 0;
    int experience = 0;
    bool garrisons = false;
    std::optional<StarId> rally;
    std::vector<StandingOrder> standing;
    std::uint32_t standing_orders_given = 0;

    Points gold = 0;
    OreUse ore_use = OreUse::any;
    std::vector<Construction> constructions;
    std::vector<StarId> terraform_queue;
    OdysseyEmpire odyssey;

    bool operator==(const Empire&) const = default;
};

/// Applies the splits, rally points, garrison purchase, cancellations, ore use and designs of checked orders.
void apply_settings(const Ruleset& rules, Empire& empire, const Orders& orders);

/// Where this star's idle ships will fly, if anywhere.
std::optional<StarId> rally_target(const Empire& empire, const Holding& holding);
/// The idle ships that leave for the rally point, after those that the star keeps.
Ships rallying_ships(const Roster& roster, const Holding& holding);

}  // namespace brawl
