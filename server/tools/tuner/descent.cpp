#include "server/tools/tuner/descent.hpp"

#include <cmath>

#include "shared/game/dice.hpp"

namespace brawl::sim {
namespace {

using ai::Network;

constexpr float mean_memory = 0.8F;
constexpr float square_memory = 0.995F;
/// Weights that nothing holds up shrink by this share of a step, so that noise does not pile up in them.
constexpr float decay = 0.005F;

template <std::size_t units>
void add_layer_gradient(std::span<const float> input, std::array<float, units> blame, float* rows) {
    for (const float value : input) {
        for (std::size_t unit = 0; unit < units; ++unit) rows[unit] += value * blame[unit];
        rows += units;
    }
    for (std::size_t unit = 0; unit < units; ++unit) rows[unit] += blame[unit];
}

float slope_at(float activity) {
    return activity > 0 ? 1 : Network::leak;
}

}  // namespace

Network untrained_network(std::size_t inputs, std::uint64_t seed) {
    Network network(inputs);
    Dice dice(seed);
    for (std::size_t place = 0; place < network.last_layer(); ++place) {
        const std::size_t fan_in = place < network.second_layer() ? inputs : Network::wide;
        network.weights[place] =
            static_cast<float>(dice.between(-1000, 1000)) / 1000 * std::sqrt(6 / static_cast<float>(fan_in));
    }
    return network;
}

void add_gradient(const Network& network, std::span<const float> input, float times, Gradient& gradient) {
    Network::Activity activity;
    network.output(input, activity);
    std::array<float, Network::narrow> second_blame{};
    for (std::size_t unit = 0; unit < Network::narrow; ++unit) {
        gradient[network.last_layer() + unit] += times * activity.second[unit];
        second_blame[unit] = times * network.weights[network.last_layer() + unit] * slope_at(activity.second[unit]);
    }
    std::array<float, Network::wide> first_blame{};
    for (std::size_t unit = 0; unit < Network::wide; ++unit) {
        const float* row = &network.weights[network.second_layer() + unit * Network::narrow];
        for (std::size_t next = 0; next < Network::narrow; ++next) first_blame[unit] += row[next] * second_blame[next];
        first_blame[unit] *= slope_at(activity.first[unit]);
    }
    add_layer_gradient(activity.first, second_blame, &gradient[network.second_layer()]);
    add_layer_gradient(input, first_blame, gradient.data());
}

void Adam::climb(Network& network, const Gradient& gradient, float rate) {
    const auto steps = static_cast<float>(++steps_);
    // Both averages start from nothing, which this makes up for.
    const float warmth = std::sqrt(1 - std::pow(square_memory, steps)) / (1 - std::pow(mean_memory, steps));
    for (std::size_t place = 0; place < gradient.size(); ++place) {
        mean_[place] += (1 - mean_memory) * (gradient[place] - mean_[place]);
        mean_square_[place] += (1 - square_memory) * (gradient[place] * gradient[place] - mean_square_[place]);
        float& weight = network.weights[place];
        weight += rate * (warmth * mean_[place] / (std::sqrt(mean_square_[place]) + 1e-9F) - decay * weight);
    }
}

}  // namespace brawl::sim
