#include "client/audio/speaker.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

#include "client/audio/drivers.hpp"
#include "client/audio/headroom.hpp"
#include "client/audio/music_player.hpp"
#include "client/audio/synth.hpp"

namespace brawl::client {
namespace {

constexpr std::chrono::seconds silence_before_closing{8};

/// The square makes a slider even to the ear.
float gain_of(int volume) {
    return static_cast<float>(volume * volume) / 10'000;
}

/// SFML keeps the device open for as long as any of these lives.
class Voices {
public:
    void play(Sound sound, float gain, float taken_by_music) {
        // Cutting a sound short would click.
        const auto voice = std::ranges::find(voices_, sf::Sound::Stopped, &sf::Sound::getStatus);
        if (voice == voices_.end()) return;
        const auto [entry, is_new] = buffers_.try_emplace(sound);
        sf::SoundBuffer& buffer = entry->second;
        if (is_new) {
            const auto samples = synthesise(score_of(sound));
            buffer.loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
        }
        const std::span samples(buffer.getSamples(), static_cast<std::size_t>(buffer.getSampleCount()));
        voice->setBuffer(buffer);
        voice->setVolume(100 * headroom_.admit(samples, gain, taken_by_music, std::chrono::steady_clock::now()));
        voice->play();
    }

private:
    std::map<Sound, sf::SoundBuffer> buffers_;
    std::array<sf::Sound, 24> voices_;
    Headroom headroom_;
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

void Speaker::set_music(Mood mood, int volume) {
    const Music wanted{mood, volume};
    const std::scoped_lock lock{mutex_};
    if (std::exchange(music_, wanted) != wanted) cued_.notify_one();
}

void Speaker::serve(const std::stop_token& stop) {
    using Clock = MusicPlayer::Clock;
    std::optional<Voices> voices;
    MusicPlayer player;
    Music music;
    Clock::time_point last_cue;
    for (Clock::time_point due = Clock::now(); !stop.stop_requested();) {
        std::unique_lock lock{mutex_};
        cued_.wait_until(lock, stop, due, [&] { return !cues_.empty() || music_ != music; });
        const std::vector<Cue> cues = std::exchange(cues_, {});
        music = music_;
        lock.unlock();
        const Clock::time_point now = Clock::now();
        for (const Cue& cue : cues) {
            if (!voices) voices.emplace();
            voices->play(cue.sound, gain_of(cue.volume), music_peak * gain_of(music.volume));
            last_cue = now;
        }
        if (now >= last_cue + silence_before_closing) voices.reset();
        due = std::min<Clock::time_point>(player.update(music.mood, gain_of(music.volume)),
                                          (voices ? last_cue : now) + silence_before_closing);
    }
}

}  // namespace brawl::client
