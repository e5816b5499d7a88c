#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <cstdint>
#include <numbers>
#include <numeric>
#include <span>
#include <vector>

// Measures of sound. Samples and levels are shares of full scale.
namespace brawl::test {

inline void fourier_transform(std::vector<std::complex<double>>& values) {
    const std::size_t size = values.size();
    for (std::size_t at = 1, mirrored = 0; at < size; ++at) {
        std::size_t bit = size / 2;
        for (; (mirrored & bit) != 0; bit /= 2) mirrored ^= bit;
        mirrored ^= bit;
        if (at < mirrored) std::swap(values[at], values[mirrored]);
    }
    for (std::size_t half = 1; half < size; half *= 2) {
        for (std::size_t place = 0; place < half; ++place) {
            const auto turn =
                std::polar(1.0, -std::numbers::pi * static_cast<double>(place) / static_cast<double>(half));
            for (std::size_t at = place; at < size; at += 2 * half) {
                const auto odd = values[at + half] * turn;
                values[at + half] = values[at] - odd;
                values[at] += odd;
            }
        }
    }
}

/// The share of the energy that lies at the pitches, in hertz, for which `counts` holds.
double share_of_energy(std::span<const float> samples, int rate, const auto& counts) {
    std::vector<std::complex<double>> bins(std::bit_ceil(samples.size()));
    std::ranges::copy(samples, bins.begin());
    fourier_transform(bins);
    double part = 0;
    double whole = 0;
    for (std::size_t bin = 0; bin <= bins.size() / 2; ++bin) {
        whole += std::norm(bins[bin]);
        if (counts(static_cast<double>(bin) * rate / static_cast<double>(bins.size()))) part += std::norm(bins[bin]);
    }
    return part / whole;
}

inline float highest_level(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

inline double mean_level(std::span<const float> samples) {
    double energy = 0;
    for (const double sample : samples) energy += sample * sample;
    return std::sqrt(energy / static_cast<double>(samples.size()));
}

/// The size of the largest sudden step. Each difference dulls low pitches further, and six of them leave ten times a
/// step's size.
inline float largest_click(std::span<const float> samples) {
    std::vector<float> rest(samples.begin(), samples.end());
    // What comes before and after is silence.
    rest.resize(rest.size() + 6);
    for (int pass = 0; pass < 6; ++pass) std::adjacent_difference(rest.begin(), rest.end(), rest.begin());
    return highest_level(rest) / 10;
}

/// Adds every `stride`th sample to the mix, from this place in it on.
inline void mix_in(std::vector<float>& mix, std::size_t place, std::span<const std::int16_t> samples, float gain = 1,
                   std::size_t stride = 1) {
    mix.resize(std::max(mix.size(), place + (samples.size() + stride - 1) / stride));
    for (std::size_t at = 0; at < samples.size(); at += stride)
        mix[place++] += gain * static_cast<float>(samples[at]) / 32768;
}

}  // namespace brawl::test
