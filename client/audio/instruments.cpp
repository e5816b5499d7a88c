#include "client/audio/instruments.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace brawl::client {
namespace {

constexpr float middle_c = 261.626F;
constexpr std::size_t partial_count = 4;
using Partials = std::array<float, partial_count>;

struct Timbre {
    /// Of the tone's pitch. Two that are nearly equal beat slowly, which makes a held chord move.
    Partials ratios;
    Partials levels;
    /// The seconds in which each falls to a third.
    Partials lives;
    float attack;
    float release;
    /// The share that goes into the echo.
    float echo;
};

/// By `Instrument`.
constexpr std::array<Timbre, 5> timbres{{
    {{0.998F, 1.002F, 2.001F, 2.997F}, {0.020F, 0.014F, 0.007F, 0.003F}, {30, 30, 12, 6}, 1.4F, 2.0F, 0},
    {{1, 1.003F, 2, 4.01F}, {0.046F, 0.016F, 0.016F, 0.005F}, {1.1F, 1.4F, 0.5F, 0.15F}, 0.012F, 1.5F, 0.45F},
    {{1, 2, 3, 4}, {0.044F, 0.026F, 0.011F, 0.004F}, {9, 5, 2.5F, 1.2F}, 0.06F, 0.9F, 0},
    {{1, 2, 3, 5}, {0.040F, 0.030F, 0.020F, 0.009F}, {0.3F, 0.2F, 0.13F, 0.07F}, 0.008F, 0.15F, 0.2F},
    {{1, 1.5F, 2.44F, 3.9F}, {0.085F, 0.044F, 0.026F, 0.012F}, {0.22F, 0.14F, 0.08F, 0.04F}, 0.006F, 0.4F, 0.1F},
}};

/// The echo has this long to die away after the last tone.
constexpr float echo_tail_seconds = 1.2F;
constexpr float echo_feedback = 0.45F;

struct MixSample {
    float left = 0;
    float right = 0;
    float echo = 0;
};

std::size_t samples_in(float seconds) {
    return static_cast<std::size_t>(seconds * music_rate);
}

/// From 0 to 1, level at both ends.
float eased(float share) {
    return share >= 1 ? 1 : share * share * (3 - 2 * share);
}

void add_tone(const Tone& tone, std::vector<MixSample>& mix) {
    const Timbre& timbre = timbres[std::to_underlying(tone.instrument)];
    const float pitch = middle_c * std::exp2(static_cast<float>(tone.semitones) / 12);
    // Each partial is a point that circles the origin and spirals in. Its height is the wave.
    Partials x = timbre.levels;
    Partials y{};
    Partials cosines{};
    Partials sines{};
    for (std::size_t partial = 0; partial < partial_count; ++partial) {
        const float angle = 2 * std::numbers::pi_v<float> * pitch * timbre.ratios[partial] / music_rate;
        const float shrink = std::exp(-1 / (timbre.lives[partial] * music_rate));
        cosines[partial] = shrink * std::cos(angle);
        sines[partial] = shrink * std::sin(angle);
    }
    const std::size_t first = samples_in(tone.start);
    const std::size_t count = samples_in(tone.held + timbre.release);
    mix.resize(std::max(mix.size(), first + count));
    const float rise = 1 / (timbre.attack * music_rate);
    const float fall = 1 / (timbre.release * music_rate);
    const float left = std::sqrt(1 - tone.pan);
    const float right = std::sqrt(1 + tone.pan);
    for (std::size_t sample = 0; sample < count; ++sample) {
        for (std::size_t partial = 0; partial < partial_count; ++partial) {
            const float turned = x[partial] * cosines[partial] - y[partial] * sines[partial];
            y[partial] = x[partial] * sines[partial] + y[partial] * cosines[partial];
            x[partial] = turned;
        }
        const float level = (y[0] + y[1] + y[2] + y[3]) * tone.gain * eased(static_cast<float>(sample) * rise) *
                            eased(static_cast<float>(count - sample) * fall);
        MixSample& sum = mix[first + sample];
        sum.left += level * left;
        sum.right += level * right;
        sum.echo += level * timbre.echo;
    }
}

/// It answers from the left, then from the right, and so on.
void add_echo(std::vector<MixSample>& mix, std::size_t delay) {
    for (std::size_t sample = delay; sample < mix.size(); ++sample) {
        const float once = mix[sample - delay].echo;
        const float twice = sample >= 2 * delay ? mix[sample - 2 * delay].echo * echo_feedback : 0;
        mix[sample].left += once;
        mix[sample].right += twice;
        mix[sample].echo += twice * echo_feedback;
    }
}

}  // namespace

std::vector<std::int16_t> perform(const Phrase& phrase) {
    std::vector<MixSample> mix;
    for (const Tone& tone : phrase.tones) add_tone(tone, mix);
    const std::size_t tail = samples_in(echo_tail_seconds);
    mix.resize(mix.size() + tail);
    add_echo(mix, samples_in(phrase.echo_seconds));
    std::vector<std::int16_t> samples(2 * mix.size());
    for (std::size_t sample = 0; sample < mix.size(); ++sample) {
        const float scale = 32767 * eased(static_cast<float>(mix.size() - sample) / static_cast<float>(tail));
        samples[2 * sample] = static_cast<std::int16_t>(std::clamp(mix[sample].left, -1.0F, 1.0F) * scale);
        samples[2 * sample + 1] = static_cast<std::int16_t>(std::clamp(mix[sample].right, -1.0F, 1.0F) * scale);
    }
    return samples;
}

}  // namespace brawl::client
