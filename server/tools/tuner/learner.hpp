#pragma once

#include <deque>

#include "server/tools/arena/arena.hpp"
#include "server/tools/tuner/descent.hpp"
#include "shared/ai/policy/features.hpp"

namespace brawl::sim {

/// One option that a stack had, and how a rollout rated it.
struct Example {
    std::array<float, ai::feature_count> tried{};
    std::array<float, ai::feature_count> planned{};
    /// Its lead over following the planner, on the scale of the network's scores.
    float gain = 0;
};

/// The examples of one turn, which share their luck.
using Study = std::vector<Example>;
/// Those of one game.
using Lesson = std::vector<Study>;

/// Trains the admiral's network to say what a rollout would make of each option.
///
/// The admiral plays with the network as it stands. In each turn a few options, mostly promising ones, are played
/// forward, and the scores are fitted to the results by least squares. One rollout is half luck; the fit averages that
/// away over a million of them. The games' own results are too noisy to learn from in this way.
class Learner {
public:
    /// `rate`: the size of its steps.
    Learner(const ai::Network& network, float rate, std::uint64_t seed);

    /// Plays a game with the arena's first entrant as the pupil. Several threads may at once.
    Result<GameResult> play(Arena arena, int game, std::uint64_t seed, Lesson& lesson) const;
    void learn(std::span<const Lesson> lessons);

    const ai::Network& network() const { return network_; }

private:
    void take_step();

    /// The one that takes the steps, and its running mean, which has less of the latest luck in it and plays.
    ai::Network fitted_;
    ai::Network network_;
    Adam steps_;
    std::deque<Study> studies_;
    Dice dice_;
    float rate_;
    int steps_taken_ = 0;
};

}  // namespace brawl::sim
