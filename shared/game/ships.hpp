#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace brawl {

inline constexpr std::size_t max_ship_types = 8;

/// A ship type's place in `Ruleset::ships`.
using ShipTypeIndex = std::size_t;

/// How many ships of each type.
struct Ships {
    std::array<int, max_ship_types> count{};

    constexpr int& operator[](ShipTypeIndex type) { return count[type]; }
    constexpr int operator[](ShipTypeIndex type) const { return count[type]; }

    constexpr int total() const {
        int sum = 0;
        for (const int ships : count) sum += ships;
        return sum;
    }
    constexpr bool empty() const { return *this == Ships{}; }

    /// Whether there are at least as many of every type as in `other`.
    constexpr bool covers(const Ships& other) const { return capped(other) == other; }

    /// These ships, with no more of any type than `limit` has.
    constexpr Ships capped(const Ships& limit) const {
        Ships result;
        for (ShipTypeIndex type = 0; type < max_ship_types; ++type) result[type] = std::min(count[type], limit[type]);
        return result;
    }

    constexpr Ships& operator+=(const Ships& other) {
        for (ShipTypeIndex type = 0; type < max_ship_types; ++type) count[type] += other[type];
        return *this;
    }
    constexpr Ships& operator-=(const Ships& other) {
        for (ShipTypeIndex type = 0; type < max_ship_types; ++type) count[type] -= other[type];
        return *this;
    }
    friend constexpr Ships operator+(Ships a, const Ships& b) { return a += b; }
    friend constexpr Ships operator-(Ships a, const Ships& b) { return a -= b; }
    bool operator==(const Ships&) const = default;
};

}  // namespace brawl
