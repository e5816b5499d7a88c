#include "client/audio/synth.hpp"

#include <algorithm>
#include <cmath>

namespace brawl::client {
namespace {

constexpr float pulse_width = 0.35F;

/// What spreads a rise of 2 at phase 0 over the samples on either side (a polynomial band-limited step). A sheer one
/// has overtones above half the sample rate, which fold back as whistles out of tune.
float rounding(float phase, float step) {
    if (phase < step) return -(1 - phase / step) * (1 - phase / step);
    if (phase > 1 - step) return (1 + (phase - 1) / step) * (1 + (phase - 1) / step);
    return 0;
}

class Oscillator {
public:
    float next(Wave wave, float pitch) {
        const float step = pitch / sample_rate;
        phase_ += step;
        if (phase_ >= 1) {
            phase_ -= std::floor(phase_);
            noise_ = noise_ * 1664525 + 1013904223;
        }
        switch (wave) {
            case Wave::pulse: {
                const float fall = rounding(phase_ + (phase_ < pulse_width ? 1 : 0) - pulse_width, step);
                return (phase_ < pulse_width ? 1 : -0.54F) + 0.77F * (rounding(phase_, step) - fall);
            }
            case Wave::triangle: return 4 * std::abs(phase_ - 0.5F) - 1;
            case Wave::saw: return 2 * phase_ - 1 - rounding(phase_, step);
            case Wave::noise: return static_cast<float>(noise_ >> 16) / 32768 - 1;
        }
        return 0;
    }

private:
    float phase_ = 0.25F;
    std::uint32_t noise_ = 1;
};

void mix_note(const Note& note, std::vector<float>& mix) {
    const float length = note.held + note.envelope.release;
    const auto first = static_cast<std::size_t>(note.start * sample_rate);
    const auto count = static_cast<std::size_t>(length * sample_rate);
    mix.resize(std::max(mix.size(), first + count));
    const float sweep = note.end_pitch > 0 ? note.end_pitch / note.pitch : 1;
    Oscillator oscillator;
    float smoothed = 0;
    for (std::size_t sample = 0; sample < count; ++sample) {
        const float time = static_cast<float>(sample) / sample_rate;
        // A gentle low-pass takes the edge off the square corners.
        smoothed += 0.35F * (oscillator.next(note.wave, note.pitch * std::pow(sweep, time / length)) - smoothed);
        mix[first + sample] += smoothed * note.gain * note.envelope.level(time, note.held);
    }
}

}  // namespace

float Envelope::level(float time, float held) const {
    if (time > held) return level(held, held) * std::max(0.0F, 1 - (time - held) / release);
    if (time < attack) return time / attack;
    return 1 - (1 - sustain) * std::min(1.0F, (time - attack) / decay);
}

std::vector<std::int16_t> synthesise(std::span<const Note> notes) {
    std::vector<float> mix;
    for (const Note& note : notes) mix_note(note, mix);
    std::vector<std::int16_t> samples(mix.size());
    std::ranges::transform(mix, samples.begin(),
                           [](float level) { return static_cast<std::int16_t>(std::tanh(level) * 32767); });
    return samples;
}

}  // namespace brawl::client
