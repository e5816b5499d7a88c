#pragma once

#include "shared/ai/policy/network.hpp"

// What it takes to train a network: its gradient, and steps along that.
namespace brawl::sim {

/// A number for each of a network's weights.
using Gradient = std::vector<float>;

/// Its hidden layers are drawn by lot, and its output is 0 for every input.
ai::Network untrained_network(std::size_t inputs, std::uint64_t seed);

/// Adds the way to raise the network's output for this input, `times` over.
void add_gradient(const ai::Network& network, std::span<const float> input, float times, Gradient& gradient);

/// Kingma and Ba's Adam: each weight moves by its recent gradients' mean over their spread.
class Adam {
public:
    explicit Adam(std::size_t weights) : mean_(weights), mean_square_(weights) {}

    void climb(ai::Network& network, const Gradient& gradient, float rate);

private:
    std::vector<float> mean_;
    std::vector<float> mean_square_;
    int steps_ = 0;
};

}  // namespace brawl::sim
