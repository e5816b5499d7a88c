#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "shared/game/refusal.hpp"

namespace brawl::ai {

/// A small neural network: some inputs, two hidden layers and one output.
///
/// It only adds and multiplies, in a fixed order, so it gives the same result on every machine.
struct Network {
    static constexpr std::size_t wide = 64;
    static constexpr std::size_t narrow = 16;
    /// The share of a unit's value that passes when it is below zero.
    static constexpr float leak = 0.1F;

    struct Activity {
        std::array<float, wide> first;
        std::array<float, narrow> second;
    };

    /// With every weight 0.
    explicit Network(std::size_t input_count)
        : inputs(input_count), weights((input_count + 1) * wide + (wide + 1) * narrow + narrow) {}

    float output(std::span<const float> input, Activity& activity) const;
    float output(std::span<const float> input) const;

    /// Where each layer's weights begin. A hidden layer has a row for each of its inputs, then a row of biases.
    std::size_t second_layer() const { return (inputs + 1) * wide; }
    std::size_t last_layer() const { return second_layer() + (wide + 1) * narrow; }

    std::size_t inputs;
    std::vector<float> weights;
};

/// The weights in thousandths, parted by white space.
std::string network_text(const Network& network);
Result<Network> parse_network(std::string_view text, std::size_t inputs);

}  // namespace brawl::ai
