#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace brawl {

/// The steps of an AI seat's attitude to another. Each changes what it will sign.
enum class Regard : std::uint8_t { hostile, cold, neutral, warm, friendly, devoted };

struct RegardStep {
    /// The least score that reaches it.
    int from;
    std::string_view name;
    std::string_view effect;
};

inline constexpr std::array<RegardStep, 6> regard_steps{{
    {-1000, "hostile", "Offers nothing new, and leaves a truce or trade pact."},
    {-39, "cold", "Signs a truce at most, and only if it is useful."},
    {-14, "neutral", "Signs what is useful, unless you look like easy prey."},
    {20, "warm", "Signs what is useful, even if you are much smaller."},
    {35, "friendly", "Signs and keeps a truce or trade pact with nothing to gain."},
    {70, "devoted", "Will be your ally, if you pull your weight."},
}};

constexpr Regard regard_of(int score) {
    std::size_t step = 0;
    while (step + 1 < regard_steps.size() && score >= regard_steps[step + 1].from) ++step;
    return static_cast<Regard>(step);
}

}  // namespace brawl
