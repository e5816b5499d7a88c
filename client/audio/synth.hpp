#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "client/audio/sound.hpp"

namespace brawl::client {

inline constexpr int sample_rate = 44100;

enum class Wave : std::uint8_t { pulse, triangle, saw, noise };

/// Times are in seconds, and `sustain` is a share of the peak.
struct Envelope {
    float attack = 0.005F;
    float decay = 0.06F;
    float sustain = 0.5F;
    float release = 0.1F;

    /// The level `time` after a note began that is let go at `held`.
    float level(float time, float held) const;
};

struct Note {
    Wave wave = Wave::triangle;
    float start = 0;
    float held = 0.05F;
    /// In hertz. The pitch sweeps to `end_pitch` if that is set.
    float pitch = 440;
    float end_pitch = 0;
    float gain = 0.3F;
    Envelope envelope;
};

/// Mono samples of the notes played together.
std::vector<std::int16_t> synthesise(std::span<const Note> notes);
std::vector<Note> score_of(Sound sound);

}  // namespace brawl::client
