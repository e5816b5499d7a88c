#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <vector>

namespace brawl::client {

/// Keeps effects that play together from adding up past full scale, by playing the later ones more quietly.
class Headroom {
public:
    using Instant = std::chrono::steady_clock::time_point;

    /// The gain, up to `wanted`, at which these samples can start now. They must stay until they have played.
    /// `taken` is the share of full scale that is kept for the music.
    float admit(std::span<const std::int16_t> samples, float wanted, float taken, Instant now);

private:
    struct Playing {
        std::span<const std::int16_t> samples;
        float gain = 0;
        Instant began;
    };

    std::vector<Playing> playing_;
};

}  // namespace brawl::client
