#pragma once

#include <span>
#include <vector>

#include "shared/game/dice.hpp"

namespace brawl::sim {

/// Climbs a noisy function of many numbers, by Spall's simultaneous perturbation (SPSA).
///
/// Each probe nudges every number at once, up or down by lot, and tries that point and its opposite. All then move
/// toward the better of the two. The numbers that did not matter move at random, which evens out, so two games serve
/// fifty figures as well as one. It finds the nearest hill, not the highest.
class Spsa {
public:
    using Point = std::vector<double>;

    /// Starts from 0. `pace`: the first steps' size, for a lead of 1.
    Spsa(std::size_t numbers, int probes, double pace, std::uint64_t seed);

    /// Two opposite points around the present one.
    std::array<Point, 2> probe();
    /// `lead`: how much better the first of them did.
    void learn(const std::array<Point, 2>& probe, double lead);
    /// The mean of the second half of the climb, which is steadier than its last point.
    Point result() const;

private:
    Dice dice_;
    int probes_;
    double pace_;
    int learnt_ = 0;
    Point point_;
    Point sum_;
};

}  // namespace brawl::sim
