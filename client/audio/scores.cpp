#include <cmath>
#include <initializer_list>

#include "client/audio/synth.hpp"

namespace brawl::client {
namespace {

constexpr Envelope pluck{.attack = 0.002F, .decay = 0.03F, .sustain = 0.3F, .release = 0.04F};
constexpr Envelope bell{.attack = 0.004F, .decay = 0.1F, .sustain = 0.45F, .release = 0.3F};

/// Notes one after another, in semitones from the A above middle C.
std::vector<Note> tune(Wave wave, float beat, float gain, std::initializer_list<float> semitones) {
    std::vector<Note> notes;
    for (const float semitone : semitones) {
        notes.push_back(
            {wave, beat * static_cast<float>(notes.size()), beat, 440 * std::exp2(semitone / 12), 0, gain, bell});
    }
    return notes;
}

}  // namespace

std::vector<Note> score_of(Sound sound) {
    using enum Wave;
    switch (sound) {
        case Sound::click: return {{triangle, 0, 0.015F, 900, 700, 0.2F, pluck}};
        case Sound::select: return {{triangle, 0, 0.03F, 660, 740, 0.25F, pluck}};
        case Sound::order: return {{triangle, 0, 0.09F, 392, 880, 0.3F}, {noise, 0, 0.08F, 3000, 9000, 0.04F}};
        case Sound::undo: return {{triangle, 0, 0.06F, 700, 350, 0.25F, pluck}};
        case Sound::refused:
            return {{pulse, 0, 0.06F, 165, 0, 0.14F, pluck}, {pulse, 0.1F, 0.09F, 131, 0, 0.14F, pluck}};
        case Sound::end_turn: return tune(triangle, 0.06F, 0.22F, {-2, -9});
        case Sound::new_turn: return tune(triangle, 0.08F, 0.26F, {3, 10});
        case Sound::alert: return tune(pulse, 0.12F, 0.12F, {5, -1, 5, -1});
        case Sound::tick: return {{pulse, 0, 0.012F, 1200, 0, 0.12F, pluck}};
        case Sound::shot: return {{saw, 0, 0.07F, 1700, 260, 0.13F, pluck}};
        case Sound::shield: return {{triangle, 0, 0.05F, 1250, 1600, 0.16F}, {triangle, 0, 0.05F, 1290, 1660, 0.1F}};
        case Sound::explosion:
            return {{noise, 0, 0.1F, 2600, 220, 0.36F, bell}, {triangle, 0, 0.1F, 110, 40, 0.4F, bell}};
        case Sound::captured: return tune(triangle, 0.075F, 0.28F, {3, 7, 10});
        case Sound::lost: return tune(saw, 0.13F, 0.14F, {-7, -11, -14});
        case Sound::level_up: return tune(pulse, 0.065F, 0.11F, {3, 8, 12, 15, 20});
        case Sound::chat: return tune(triangle, 0.05F, 0.18F, {12, 15});
        case Sound::ping: return tune(triangle, 0.16F, 0.2F, {19, 19});
        case Sound::victory: return tune(pulse, 0.13F, 0.13F, {-2, 3, 7, 10, 7, 10, 15, 15});
        case Sound::defeat: return tune(triangle, 0.28F, 0.3F, {0, -2, -4, -5, -12});
    }
    return {};
}

}  // namespace brawl::client
