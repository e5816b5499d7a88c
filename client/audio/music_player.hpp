#pragma once

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <chrono>
#include <list>

#include "client/audio/composer.hpp"

namespace brawl::client {

/// Hands the device one whole phrase at a time, so that its thread sleeps for seconds in between. It keeps the device
/// open while it has anything to play.
class MusicPlayer {
public:
    using Clock = std::chrono::steady_clock;

    /// Does what is due, and says when to call it again. At a gain of 0 the music fades and stops.
    Clock::time_point update(Mood mood, float gain);

private:
    struct Voice {
        sf::SoundBuffer buffer;
        sf::Sound sound;
    };

    void prepare(Mood mood);

    Composer composer_{std::random_device{}()};
    /// The last may be waiting for `next_start_`.
    std::list<Voice> voices_;
    /// The length of the phrase that waits; 0 if none does.
    Clock::duration prepared_{};
    Clock::time_point next_start_;
    Clock::time_point updated_;
    float gain_ = 0;
};

}  // namespace brawl::client
