#include "client/audio/music_player.hpp"

#include <algorithm>
#include <utility>

namespace brawl::client {
namespace {

/// A phrase is made this long before it starts, so that it starts on the beat.
constexpr std::chrono::milliseconds time_to_prepare{300};
constexpr std::chrono::milliseconds fade_step{25};
/// In gain a second.
constexpr float fade_speed = 0.6F;

}  // namespace

MusicPlayer::Clock::time_point MusicPlayer::update(Mood mood, float gain) {
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<float> passed =
        std::min<Clock::duration>(now - std::exchange(updated_, now), fade_step);
    gain_ = std::clamp(gain, gain_ - fade_speed * passed.count(), gain_ + fade_speed * passed.count());
    if (gain == 0 && gain_ == 0) {
        voices_.clear();
        prepared_ = {};
        next_start_ = {};
        return Clock::time_point::max();
    }
    const auto is_prepared = [this] { return prepared_ != Clock::duration{}; };
    if (!is_prepared() && now >= next_start_ - time_to_prepare) prepare(mood);
    for (Voice& voice : voices_) voice.sound.setVolume(100 * gain_);
    if (is_prepared() && now >= next_start_) {
        voices_.back().sound.play();
        next_start_ = Clock::now() + std::exchange(prepared_, {});
    }
    const Clock::time_point due = is_prepared() ? next_start_ : next_start_ - time_to_prepare;
    return gain_ == gain ? due : std::min<Clock::time_point>(due, now + fade_step);
}

void MusicPlayer::prepare(Mood mood) {
    const Phrase phrase = composer_.next(mood);
    const std::vector<std::int16_t> samples = perform(phrase);
    Voice& voice = voices_.emplace_back();
    voice.buffer.loadFromSamples(samples.data(), samples.size(), 2, music_rate);
    voice.sound.setBuffer(voice.buffer);
    prepared_ = std::chrono::duration_cast<Clock::duration>(std::chrono::duration<float>(phrase.seconds));
    // No phrase rings past the end of the next.
    if (voices_.size() > 3) voices_.pop_front();
}

}  // namespace brawl::client
