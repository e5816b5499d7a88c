#include "client/audio/headroom.hpp"

#include <algorithm>
#include <cstdlib>

#include "client/audio/synth.hpp"

namespace brawl::client {
namespace {

/// Some room always stays, so that no alert is lost among explosions.
constexpr float most_of_the_room = 0.75F;

float peak_of(std::span<const std::int16_t> samples) {
    int peak = 0;
    for (const std::int16_t sample : samples) peak = std::max(peak, std::abs(sample));
    return static_cast<float>(peak) / 32768;
}

}  // namespace

float Headroom::admit(std::span<const std::int16_t> samples, float wanted, float taken, Instant now) {
    const auto rest_of = [now](const Playing& sound) {
        const auto played =
            static_cast<std::size_t>(std::chrono::duration<double>(now - sound.began).count() * sample_rate);
        return sound.samples.subspan(std::min(played, sound.samples.size()));
    };
    std::erase_if(playing_, [&](const Playing& sound) { return rest_of(sound).empty(); });
    for (const Playing& sound : playing_) taken += sound.gain * peak_of(rest_of(sound));
    const float room = std::max(0.0F, 1 - taken) * most_of_the_room;
    const float peak = peak_of(samples);
    const float gain = wanted * peak > room ? room / peak : wanted;
    playing_.push_back({samples, gain, now});
    return gain;
}

}  // namespace brawl::client
