#include "client/audio/speaker.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <array>
#include <map>
#include <optional>
#include <utility>

#include "client/audio/drivers.hpp"
#include "client/audio/synth.hpp"

namespace brawl::client {
namespace {

constexpr std::chrono::seconds silence_before_closing{8};

/// SFML keeps the device open for as long as any of these lives.
class Voices {
public:
    void play(Sound sound, int volume) {
        const auto [buffer, is_new] = buffers_.try_emplace(sound);
        if (is_new) {
            const auto samples = synthesise(score_of(sound));
            buffer->second.loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
        }
        sf::Sound& voice = voices_[played_++ % voices_.size()];
        voice.setBuffer(buffer->second);
        // The square makes the slider even to the ear.
        voice.setVolume(static_cast<float>(volume * volume) / 100);
        voice.play();
    }

private:
    std::map<Sound, sf::SoundBuffer> buffers_;
    std::array<sf::Sound, 8> voices_;
    std::size_t played_ = 0;
};

}  // namespace

Speaker::Speaker() {
    choose_sound_drivers();
    thread_ = std::jthread{[this](const std::stop_token& stop) { serve(stop); }};
}

void Speaker::play(Sound sound, int volume) {
    if (volume <= 0) return;
    const std::scoped_lock lock{mutex_};
    cues_.push_back({sound, volume});
    cued_.notify_one();
}

void Speaker::serve(const std::stop_token& stop) {
    std::optional<Voices> voices;
    while (!stop.stop_requested()) {
        std::unique_lock lock{mutex_};
        cued_.wait_for(lock, stop, silence_before_closing, [this] { return !cues_.empty(); });
        const std::vector<Cue> cues = std::exchange(cues_, {});
        lock.unlock();
        if (cues.empty()) {
            voices.reset();
        } else if (!voices) {
            voices.emplace();
        }
        for (const Cue& cue : cues) voices->play(cue.sound, cue.volume);
    }
}

}  // namespace brawl::client
