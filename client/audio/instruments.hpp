#pragma once

#include <cstdint>
#include <vector>

// The music's sounds. Each is four sine waves that die away at their own rates, which costs a few multiplications a
// sample and has no overtone that could alias.
namespace brawl::client {

/// No overtone reaches half of what this can carry.
inline constexpr int music_rate = 22050;
/// Of full scale: the most that phrases reach, also where they overlap.
inline constexpr float music_peak = 0.4F;

enum class Instrument : std::uint8_t { pad, bell, bass, pluck, drum };

struct Tone {
    Instrument instrument = Instrument::pad;
    /// In seconds.
    float start = 0;
    float held = 0;
    /// From middle C.
    int semitones = 0;
    float gain = 1;
    /// From -1 on the left to 1 on the right.
    float pan = 0;
};

struct Phrase {
    std::vector<Tone> tones;
    /// Until the next begins, over which this one's last tones ring out.
    float seconds = 0;
    float echo_seconds = 0;
};

/// Left and right samples by turns, from silence to silence.
std::vector<std::int16_t> perform(const Phrase& phrase);

}  // namespace brawl::client
