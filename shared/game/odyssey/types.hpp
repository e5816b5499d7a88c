#pragma once

#include <bit>

#include "shared/game/odyssey/sections.hpp"
#include "shared/game/units.hpp"

// The state and orders of `odyssey`'s systems. In a game without them, every field stays as it starts.
namespace brawl {

struct CardSet {
    std::uint64_t bits = 0;

    constexpr bool contains(CardId card) const { return (bits >> index(card) & 1U) != 0; }
    constexpr void add(CardId card) { bits |= std::uint64_t{1} << index(card); }
    template <class Visit>
    constexpr void for_each(Visit visit) const {
        for (std::uint64_t left = bits; left != 0; left &= left - 1) visit(static_cast<CardId>(std::countr_zero(left)));
    }
    bool operator==(const CardSet&) const = default;
};

/// Who a seat is and what it has discovered. Rivals see its people and its doctrines.
struct Lore {
    std::optional<PeopleId> people;
    CardSet cards;

    bool operator==(const Lore&) const = default;
};

inline constexpr std::size_t max_design_name = 20;

/// A design as a player states it.
struct Blueprint {
    std::string name;
    /// The class whose place it can take in a shipyard.
    ShipClass ship_class = ShipClass::attack;
    /// Its place in `DesignRules::hulls`.
    std::size_t hull = 0;
    std::vector<CardId> modules;

    bool operator==(const Blueprint&) const = default;
};

struct Design {
    Blueprint blueprint;
    /// Follows from the blueprint.
    ShipType type;
    /// It can then no longer change.
    bool built = false;

    bool operator==(const Design&) const = default;
};

/// What shipyards build for one class: a design by its number, or one of the two below.
enum class Pattern : std::uint8_t { stock = max_own_types, empire };
/// By class.
using Patterns = std::array<Pattern, 2>;

constexpr Pattern pattern_of(std::size_t design) {
    return static_cast<Pattern>(design);
}

/// A far sight that lasts.
struct Vision {
    StarId star{};
    Turn until = 0;
    /// Taken off the chance of the star's defence dice in the caster's attacks.
    int amount = 0;

    bool operator==(const Vision&) const = default;
};

struct Ward {
    Turn until = 0;
    /// Added to the chance of the star's defence dice.
    int amount = 0;

    bool operator==(const Ward&) const = default;
};

struct OdysseyEmpire {
    Lore lore;
    /// The cards to choose from. The first is kept if none has been by the end of turn `offer_ends`.
    std::vector<CardId> offer;
    Turn offer_ends = 0;
    /// Offers still to come after that one.
    int discoveries_due = 0;
    std::vector<Design> designs;
    Patterns patterns{Pattern::stock, Pattern::stock};
    int aether = 0;
    std::vector<Vision> visions;
    /// How many more stars the leader has.
    int stars_behind = 0;

    bool operator==(const OdysseyEmpire&) const = default;
};

/// Adds a design, or replaces one that has not been built. It takes its class's place in the empire's shipyards.
struct DesignOrder {
    std::size_t number = 0;
    Blueprint blueprint;

    bool operator==(const DesignOrder&) const = default;
};

struct PatternOrder {
    /// Nothing for the whole empire.
    std::optional<StarId> star;
    ShipClass ship_class = ShipClass::attack;
    Pattern pattern = Pattern::stock;

    bool operator==(const PatternOrder&) const = default;
};

struct Cast {
    CardId card{};
    StarId star{};

    bool operator==(const Cast&) const = default;
};

struct OdysseyOrders {
    /// A module or spell can be used in the same orders. A doctrine applies from the next turn.
    std::optional<CardId> keep;
    std::vector<DesignOrder> designs;
    /// Applied after the designs.
    std::vector<PatternOrder> patterns;
    std::vector<Cast> casts;
    std::vector<FleetId> recalls;

    bool operator==(const OdysseyOrders&) const = default;
};

/// The side that holds enough beacons, and for how many turns it has. It is public.
struct BeaconCount {
    SeatSet holders;
    int turns = 0;

    bool operator==(const BeaconCount&) const = default;
};

}  // namespace brawl
