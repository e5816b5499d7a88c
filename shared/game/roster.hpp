#pragma once

#include "shared/game/ruleset.hpp"

namespace brawl {

/// Ship types in some order.
class TypeOrder {
public:
    void add(ShipTypeIndex type) { types_[size_++] = static_cast<std::uint8_t>(type); }
    auto begin() const { return types_.begin(); }
    auto end() const { return types_.begin() + size_; }
    std::size_t size() const { return size_; }
    ShipTypeIndex operator[](std::size_t place) const { return types_[place]; }

private:
    std::array<std::uint8_t, max_ship_types> types_{};
    std::uint8_t size_ = 0;
};

/// Who is hit first: a side's own defence types, then the ruleset's line, then its own attack types.
TypeOrder line_order(const Ruleset& rules, const OwnTypes& own);
TypeOrder firing_order(const Ruleset& rules, const OwnTypes& own);

inline Fighter fighter_at(const Ruleset& rules, const OwnTypes& own, ShipTypeIndex type) {
    return type < rules.ships.size() ? fighter_of(rules.ships[type]) : own[type - rules.ships.size()];
}

/// What each place in one side's `Ships` stands for: the ruleset's types, and then its own. It points into the ruleset
/// and into the view or state that it came from, so it is for passing and not for keeping.
class Roster {
public:
    /// A side with no types of its own.
    explicit Roster(const Ruleset& rules) : rules_(&rules) {}

    /// `number` counts a side's own types from 0.
    void set_own(std::size_t number, const ShipType& type);

    const Ruleset& rules() const { return *rules_; }
    std::size_t size() const { return rules_->ships.size() + own_count_; }
    /// A rival's design that has not been seen is an "unknown ship" with no figures.
    const ShipType& operator[](ShipTypeIndex type) const;
    const OwnTypes& own() const { return fighters_; }

private:
    const Ruleset* rules_;
    std::array<const ShipType*, max_own_types> own_{};
    OwnTypes fighters_{};
    std::size_t own_count_ = 0;
};

/// The guards of neutral stars, with the guardian where there is one.
Roster neutral_roster(const Ruleset& rules);

int count_class(const Roster& roster, const Ships& ships, ShipClass ship_class);
/// What these ships cost to build, in whole points, ore aside.
std::int64_t cost_of(const Roster& roster, const Ships& ships);
/// The first `count` of these ships in line order.
Ships front_of_line(const Roster& roster, const Ships& ships, int count);
/// A fleet flies at the pace of its slowest ship.
Length speed_of(const Roster& roster, const Ships& ships, Length owners_speed);
/// "2 Wasps, 1 Bee", or "no ships".
std::string describe(const Roster& roster, const Ships& ships);

}  // namespace brawl
