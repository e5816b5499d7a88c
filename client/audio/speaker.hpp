#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "client/audio/mood.hpp"
#include "client/audio/sound.hpp"

namespace brawl::client {

/// Plays sounds and music from a thread of its own, so that a slow audio device never holds up a frame. An open device
/// costs processor time, so it is closed after a silence. With no device it stays silent.
class Speaker {
public:
    Speaker();

    /// Volumes are from 0 to 100.
    void play(Sound sound, int volume);
    /// The mood takes over with the next phrase. Repeating a call costs nothing.
    void set_music(Mood mood, int volume);

private:
    struct Cue {
        Sound sound;
        int volume;
    };
    struct Music {
        Mood mood = Mood::peace;
        int volume = 0;

        bool operator==(const Music&) const = default;
    };
    void serve(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any cued_;
    std::vector<Cue> cues_;
    Music music_;
    std::jthread thread_;
};

}  // namespace brawl::client
