#pragma once

#include <memory>

#include "client/audio/sound.hpp"

namespace brawl::client {

/// Plays sounds. It opens the audio device for the first sound, and closes it again after a silence,
/// because an open device costs processor time. With no device it stays silent.
class Speaker {
public:
    Speaker();
    ~Speaker();

    /// `volume` is from 0 to 100.
    void play(Sound sound, int volume);
    /// Call regularly.
    void rest_if_silent();

private:
    struct Device;
    std::unique_ptr<Device> device_;
};

}  // namespace brawl::client
