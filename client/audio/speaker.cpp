#include "client/audio/speaker.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/System/Clock.hpp>
#include <SFML/System/Err.hpp>
#include <array>
#include <map>
#include <ostream>

#include "client/audio/synth.hpp"

namespace brawl::client {

struct Speaker::Device {
    std::map<Sound, sf::SoundBuffer> buffers;
    std::array<sf::Sound, 8> voices;
    std::size_t played = 0;
    sf::Clock silence;
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::play(Sound sound, int volume) {
    if (volume <= 0) return;
    // SFML reports a missing device as an error, which it is not for a game.
    std::streambuf* const errors = sf::err().rdbuf(nullptr);
    if (!device_) device_ = std::make_unique<Device>();
    const auto [buffer, is_new] = device_->buffers.try_emplace(sound);
    if (is_new) {
        const auto samples = synthesise(score_of(sound));
        buffer->second.loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
    }
    sf::Sound& voice = device_->voices[device_->played++ % device_->voices.size()];
    voice.setBuffer(buffer->second);
    voice.setVolume(static_cast<float>(volume * volume) / 100);
    voice.play();
    device_->silence.restart();
    sf::err().rdbuf(errors);
}

void Speaker::rest_if_silent() {
    if (device_ && device_->silence.getElapsedTime() > sf::seconds(30)) device_.reset();
}

}  // namespace brawl::client
