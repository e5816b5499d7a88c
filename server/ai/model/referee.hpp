#pragma once

#include <array>
#include <deque>
#include <unordered_map>

#include "shared/game/battle.hpp"

namespace brawl::ai {

/// How a battle is likely to go.
struct Clash {
    /// The chance that the attacker takes the star.
    float win = 1;
    /// The attacker's strength over the defender's, on the scale of numbers of ships.
    float edge = 0;
    /// The ships that each side would lose in winning.
    float attacker_losses = 0;
    float defender_losses = 0;
};

/// Judges a battle of any size in constant time by Lanchester's square law, which a planner needs and exact odds
/// cannot give. It keeps tables as it goes, so one thread uses it.
class Referee {
public:
    explicit Referee(const Ruleset& rules) : rules_(rules) {}

    /// From now on it works out small battles exactly, which is slow until it has met them.
    void be_exact() { exact_ = true; }

    Clash judge(const Force& attacker, const Force& defender) const;
    /// The winner's ships after about `losses` of them fell; at least one.
    Ships survivors(Ships ships, float losses) const;

    /// A figure for each ship type, in line order.
    using Line = std::array<float, max_ship_types>;
    /// By shooter, then by target: the ships that one shot destroys on average.
    using Gunnery = std::array<Line, max_ship_types>;

private:
    Clash estimate(const Force& attacker, const Force& defender) const;
    const Gunnery& gunnery(int attack_chance, int defence_chance) const;
    Line line_of(const Force& force) const;
    void sweep_mines(Line& attackers, int minefields, const Gunnery& gunnery) const;

    static constexpr int chances = 101;

    const Ruleset& rules_;
    bool exact_ = false;
    mutable std::unordered_map<std::uint64_t, Clash> small_battles_;
    mutable std::deque<Gunnery> tables_;
    /// By both chances: a table's place, counted from 1.
    mutable std::array<std::uint16_t, chances * chances> places_{};
};

}  // namespace brawl::ai
