#include "client/audio/synth.hpp"

#include <algorithm>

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

}  // namespace
}  // namespace brawl::client
