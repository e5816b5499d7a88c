#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace brawl {

/// Shipyards build the attack and defence classes. A station never moves.
enum class ShipClass : std::uint8_t { attack, defence, station };
inline constexpr std::array<ShipClass, 2> built_classes{ShipClass::attack, ShipClass::defence};

struct ShipType {
    /// As files and command lines spell it: `yellow-jacket`.
    std::string key;
    std::string name;
    std::string plural;
    ShipClass ship_class = ShipClass::attack;
    int attack_dice = 0;
    int defence_dice = 0;
    /// The hits that destroy it.
    int hits = 1;
    int cost = 0;
    int ore_tons = 0;

    // Only designs have the rest.
    /// A shot before the first round.
    int opening_dice = 0;
    /// The share of its losses that a winning side gets back.
    int repair_percent = 0;
    /// Added to its owner's speed.
    int pace_percent = 0;

    bool operator==(const ShipType&) const = default;
};

/// What a battle needs to know of a type that is one side's own: a seat's design, or a neutral star's guardian.
struct Fighter {
    std::uint8_t attack_dice = 0;
    std::uint8_t defence_dice = 0;
    /// 0 where there is no such type.
    std::uint8_t hits = 0;
    std::uint8_t opening_dice = 0;
    /// It stands at the head of the line rather than at its end.
    bool in_front = false;

    bool operator==(const Fighter&) const = default;
};

inline constexpr std::size_t max_own_types = 4;
/// In `Ships` they follow the ruleset's types.
using OwnTypes = std::array<Fighter, max_own_types>;

inline Fighter fighter_of(const ShipType& ship) {
    const auto small = [](int figure) { return static_cast<std::uint8_t>(figure); };
    return {.attack_dice = small(ship.attack_dice),
            .defence_dice = small(ship.defence_dice),
            .hits = small(ship.hits),
            .opening_dice = small(ship.opening_dice),
            .in_front = ship.ship_class != ShipClass::attack};
}

}  // namespace brawl
