#include "shared/ai/policy/network.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <sstream>

namespace brawl::ai {
namespace {

constexpr float steps_in_a_weight = 1000;

/// Units that are summed side by side, which compilers do not see for themselves. Each unit's sum keeps its order.
constexpr std::size_t block_size = 16;
using Block = float __attribute__((vector_size(block_size * sizeof(float))));

template <std::size_t units>
std::array<float, units> layer_output(std::span<const float> input, const float* rows) {
    Block sums[units / block_size];
    std::memcpy(sums, rows + input.size() * units, sizeof sums);
    for (const float value : input) {
#pragma GCC unroll 4
        for (Block& sum : sums) {
            Block weights;
            std::memcpy(&weights, rows, sizeof weights);
            sum += value * weights;
            rows += block_size;
        }
    }
    auto outputs = std::bit_cast<std::array<float, units>>(sums);
    for (float& output : outputs) output = std::max(output, Network::leak * output);
    return outputs;
}

}  // namespace

float Network::output(std::span<const float> input, Activity& activity) const {
    activity.first = layer_output<wide>(input, weights.data());
    activity.second = layer_output<narrow>(activity.first, &weights[second_layer()]);
    float sum = 0;
    for (std::size_t unit = 0; unit < narrow; ++unit) sum += activity.second[unit] * weights[last_layer() + unit];
    return sum;
}

float Network::output(std::span<const float> input) const {
    Activity activity;
    return output(input, activity);
}

std::string network_text(const Network& network) {
    std::string text;
    for (std::size_t place = 0; place < network.weights.size(); ++place) {
        const bool ends_line = (place + 1) % Network::wide == 0 || place + 1 == network.weights.size();
        text += fmt::format("{}{}", std::lround(network.weights[place] * steps_in_a_weight), ends_line ? '\n' : ' ');
    }
    return text;
}

Result<Network> parse_network(std::string_view text, std::size_t inputs) {
    Network network(inputs);
    std::istringstream numbers{std::string(text)};
    for (float& weight : network.weights) {
        int steps = 0;
        numbers >> steps;
        weight = static_cast<float>(steps) / steps_in_a_weight;
    }
    if (std::string more; !numbers || numbers >> more) {
        return std::unexpected(fmt::format("a network is {} whole numbers", network.weights.size()));
    }
    return network;
}

}  // namespace brawl::ai
