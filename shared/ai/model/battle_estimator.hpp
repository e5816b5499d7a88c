#pragma once

#include <array>
#include <deque>
#include <unordered_map>

#include "shared/game/battle.hpp"

namespace brawl::ai {

/// How a battle is likely to go.
struct BattleEstimate {
    /// The chance that the attacker takes the star.
    float win = 1;
    /// The attacker's strength over the defender's, on the scale of numbers of ships.
    float edge = 0;
    /// The ships that each side would lose in winning.
    float attacker_losses = 0;
    float defender_losses = 0;
};

/// The figures that fit the estimate to the exact odds. `test-ai "[fit]"` searches for them again.
struct EstimatorFit {
    /// Strength given to the defender, who keeps the star when both sides die.
    float tie_bias = 0.12F;
    /// How fast the chance rises with a lead in strength. Luck evens out, so it grows with the root of the battle's
    /// size, to which `size_offset` ships are added.
    float steepness = 6;
    float size_offset = 1;
    /// The share of its strength that the winner of a close, large battle loses, and the size at which that halves.
    float closest_win = 0.85F;
    float closest_win_size = 5;
    /// The rounds of fire that the winner takes beyond what the law says, because rounds are whole.
    float overshoot = 0.45F;
};

/// Estimates a battle of any size in constant time, which a planner needs and exact odds cannot give.
///
/// Under aimed fire a side's strength is its numbers times its fire, which is Lanchester's square law: twice the ships
/// are four times as strong. Ships here die in line order, so each type adds the time that it lasts times the fire of
/// all that are alive meanwhile. The stronger side is expected to win and to lose the weaker one's strength, and an
/// S-curve of the lead gives the chance.
///
/// It knows nothing of retreats, and is roughest for a handful of ships. It keeps tables as it goes, so one thread
/// uses it.
class BattleEstimator {
public:
    explicit BattleEstimator(const Ruleset& rules, const EstimatorFit& fit = {}) : rules_(rules), fit_(fit) {}

    /// From now on it works out small battles exactly, which is slow until it has met them.
    void be_exact() { exact_ = true; }

    BattleEstimate estimate(const Force& attacker, const Force& defender) const;

    /// A figure for each ship type, in line order.
    using Line = std::array<float, max_ship_types>;
    /// By shooter, then by target: the ships that one shot destroys on average.
    using Gunnery = std::array<Line, max_ship_types>;

private:
    BattleEstimate by_square_law(const Force& attacker, const Force& defender) const;
    /// One side's fire at the other.
    struct Fire {
        OwnTypes shooters{};
        OwnTypes targets{};
        int attack_chance = 0;
        int defence_chance = 0;
        /// The shooters' line.
        TypeOrder order;
        Gunnery each_round{};
        std::optional<Gunnery> opening;
    };

    /// `plain`: neither side has ships of a type of its own.
    const Fire& fire_of(const Force& shooters, const Force& targets, bool plain) const;
    Line line_of(const Force& force, const TypeOrder& order) const;
    void sweep_mines(Line& attackers, int minefields, const TypeOrder& defenders, const Force& defender,
                     const Gunnery& gunnery) const;

    static constexpr int chances = 101;

    const Ruleset& rules_;
    EstimatorFit fit_;
    TypeOrder plain_order_ = line_order(rules_, {});
    bool exact_ = false;
    mutable std::unordered_map<std::uint64_t, BattleEstimate> small_battles_;
    mutable std::deque<Fire> tables_;
    mutable std::deque<Fire> own_tables_;
    /// By both chances: a table's place, counted from 1.
    mutable std::array<std::uint16_t, chances * chances> places_{};
};

}  // namespace brawl::ai
