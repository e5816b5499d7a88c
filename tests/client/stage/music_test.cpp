#include <set>

#include "client/audio/composer.hpp"
#include "tests/client/stage/spectrum.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

/// One side of these phrases, each starting while the last rings out.
std::vector<float> played(std::uint32_t seed, const std::vector<Mood>& moods, std::size_t side) {
    Composer composer(seed);
    std::vector<float> mix;
    std::size_t place = 0;
    for (const Mood mood : moods) {
        const Phrase phrase = composer.next(mood);
        const std::vector<std::int16_t> samples = perform(phrase);
        // The player lets go of a phrase once the next has ended, and the shortest lasts over four seconds.
        CHECK(static_cast<float>(samples.size()) / (2 * music_rate) < phrase.seconds + 4);
        test::mix_in(mix, place, std::span(samples).subspan(side), 1, 2);
        place += static_cast<std::size_t>(phrase.seconds * music_rate);
    }
    return mix;
}

TEST_CASE("the music neither clips, clicks nor falls silent, through every change of mood", "[sound]") {
    using enum Mood;
    const std::size_t side = GENERATE(0, 1);
    std::vector<float> mix = played(side, {peace, peace, tension, tension, war, war, peace, war, tension, peace}, side);
    CHECK(test::highest_level(mix) < music_peak);
    CHECK(test::largest_click(mix) < 0.001);
    for (std::size_t second = 0; second + 4 < mix.size() / music_rate; ++second) {
        const double level = test::mean_level(std::span(mix).subspan(second * music_rate, music_rate));
        CHECK((level > 0.012 && level < 0.09));
    }
    // The measure hears even the quietest part being cut off.
    mix.resize(std::ranges::max_element(mix.begin(), mix.begin() + music_rate / 10) - mix.begin());
    CHECK(test::largest_click(mix) > 0.001);
}

TEST_CASE("the music is neither shrill nor a rumble, and a small speaker can play it", "[sound]") {
    const std::vector<float> mix = played(3, {GENERATE(Mood::peace, Mood::tension, Mood::war)}, 0);
    CHECK(test::share_of_energy(mix, music_rate, [](double pitch) { return pitch > 5500; }) < 1e-6);
    CHECK(test::share_of_energy(mix, music_rate, [](double pitch) { return pitch < 35; }) < 0.01);
    CHECK(test::share_of_energy(mix, music_rate, [](double pitch) { return pitch > 200; }) > 0.3);
}

TEST_CASE("the music keeps to one scale, seldom repeats itself, and is busier in war", "[sound]") {
    std::vector<double> tones_a_second;
    for (const Mood mood : {Mood::peace, Mood::tension, Mood::war}) {
        Composer composer(7);
        std::set<std::vector<int>> verses;
        std::set<int> keys;
        double seconds = 0;
        double tones = 0;
        for (int verse = 0; verse < 30; ++verse) {
            std::vector<int> notes;
            for (int place = 0; place < 4; ++place) {
                const Phrase phrase = composer.next(mood);
                seconds += phrase.seconds;
                for (const Tone& tone : phrase.tones) notes.push_back(tone.semitones);
            }
            for (const int note : notes) keys.insert((note + 120) % 12);
            tones += static_cast<double>(notes.size());
            verses.insert(notes);
        }
        CHECK(keys == std::set{0, 2, 4, 5, 7, 9, 11});
        CHECK(verses.size() >= 18);
        tones_a_second.push_back(tones / seconds);
    }
    CHECK(tones_a_second[1] > 2 * tones_a_second[0]);
    CHECK(tones_a_second[2] > 2 * tones_a_second[1]);
}

}  // namespace
}  // namespace brawl::client
