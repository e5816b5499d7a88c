#include "client/audio/synth.hpp"

#include <algorithm>

#include "client/audio/headroom.hpp"
#include "client/audio/instruments.hpp"
#include "tests/client/stage/spectrum.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

int rising_crossings(std::span<const std::int16_t> samples) {
    int count = 0;
    for (std::size_t at = 1; at < samples.size(); ++at) count += samples[at - 1] < 0 && samples[at] >= 0 ? 1 : 0;
    return count;
}

TEST_CASE("an envelope rises, decays, sustains and is released") {
    const Envelope envelope{.attack = 0.1F, .decay = 0.2F, .sustain = 0.5F, .release = 0.4F};
    CHECK(envelope.level(0.05F, 1) == test::Approx(0.5));
    CHECK(envelope.level(0.2F, 1) == test::Approx(0.75));
    CHECK(envelope.level(0.9F, 1) == test::Approx(0.5));
    CHECK(envelope.level(1.2F, 1) == test::Approx(0.25));
    CHECK(envelope.level(2, 1) == 0);
}

TEST_CASE("each wave sounds at its pitch, and a sweep rises") {
    for (const Wave wave : {Wave::pulse, Wave::triangle, Wave::saw}) {
        const auto second = synthesise(std::vector{Note{.wave = wave, .held = 0.9F, .pitch = 440}});
        CHECK(rising_crossings(second) == test::Approx(440).margin(3));
    }
    const auto sweep = synthesise(std::vector{Note{.held = 0.9F, .pitch = 200, .end_pitch = 800}});
    const std::span samples{sweep};
    CHECK(rising_crossings(samples.last(sweep.size() / 2)) ==
          test::Approx(2 * rising_crossings(samples.first(sweep.size() / 2))).margin(5));
}

TEST_CASE("every sound is audible, short, and ends without a click") {
    for (int sound = 0; sound <= static_cast<int>(Sound::defeat); ++sound) {
        const auto samples = synthesise(score_of(static_cast<Sound>(sound)));
        REQUIRE(!samples.empty());
        CHECK(std::ranges::max(samples) > 1500);
        CHECK(std::ranges::max(samples) < 30000);
        CHECK(samples.size() < std::size_t{2} * sample_rate);
        CHECK(std::abs(samples.back()) < 50);
    }
}

std::vector<float> levels_of(std::span<const Note> notes) {
    std::vector<float> mix;
    test::mix_in(mix, 0, synthesise(notes));
    return mix;
}

TEST_CASE("no sound starts with a click, thumps or hisses", "[sound]") {
    for (int sound = 0; sound <= static_cast<int>(Sound::defeat); ++sound) {
        CAPTURE(sound);
        const std::vector<Note> notes = score_of(static_cast<Sound>(sound));
        const std::vector<float> mix = levels_of(notes);
        CHECK(test::highest_level(std::span(mix).first(4)) < 0.01);
        CHECK(test::share_of_energy(mix, sample_rate, [](double pitch) { return pitch < 20; }) < 0.02);
        CHECK(test::share_of_energy(mix, sample_rate, [](double pitch) { return pitch > 10'000; }) < 0.01);
        // The other waves are made of steps.
        if (std::ranges::all_of(notes, [](const Note& note) { return note.wave == Wave::triangle; })) {
            CHECK(test::largest_click(mix) < 0.01);
        }
    }
}

TEST_CASE("a high note has no whistles between its overtones", "[sound]") {
    constexpr float pitch = 1700;
    const Wave wave = GENERATE(Wave::pulse, Wave::triangle, Wave::saw);
    const auto mix = levels_of(std::vector{Note{.wave = wave, .held = 0.25F, .pitch = pitch, .gain = 0.13F}});
    const auto is_stray = [](double at) { return at < 12'000 && std::abs(std::remainder(at, pitch)) > 90; };
    CHECK(test::share_of_energy(mix, sample_rate, is_stray) < 0.001);
}

TEST_CASE("a storm of effects at full volume stays within full scale beside the music", "[sound]") {
    const std::array sounds{synthesise(score_of(Sound::explosion)), synthesise(score_of(Sound::shot))};
    Headroom headroom;
    std::vector<float> mix;
    std::vector<float> unchecked;
    for (std::size_t cue = 0; cue < 60; ++cue) {
        const auto time = std::chrono::milliseconds(cue / 4 * 20);
        const float gain = headroom.admit(sounds[cue % 2], 1, music_peak, Headroom::Instant(time));
        CHECK(gain > 0);
        test::mix_in(mix, time.count() * sample_rate / 1000, sounds[cue % 2], gain);
        test::mix_in(unchecked, time.count() * sample_rate / 1000, sounds[cue % 2]);
    }
    CHECK(test::highest_level(unchecked) > 1);
    CHECK(test::highest_level(mix) + music_peak <= 1);
    CHECK(headroom.admit(sounds[1], 1, music_peak, Headroom::Instant(std::chrono::seconds(2))) == 1);
}

}  // namespace
}  // namespace brawl::client
