#include "client/audio/composer.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace brawl::client {
namespace {

constexpr int beats_a_phrase = 8;
constexpr int steps_an_octave = 7;

/// A rhythm has a letter for each half beat: `X` is strong, `x` is weak and `.` is a rest.
struct Arrangement {
    float beats_a_minute;
    /// The chords' roots, in steps of the scale from C.
    std::array<std::array<int, 4>, 4> progressions;
    std::array<std::string_view, 4> motif_rhythms;
    std::string_view pulse;
    std::string_view drum;
};

/// By `Mood`: slow in C major, wary on D and E, and driving in A minor.
constexpr std::array<Arrangement, 3> arrangements{{
    {.beats_a_minute = 64,
     .progressions = {{{0, 5, 3, 4}, {0, 2, 3, 0}, {3, 0, 1, 4}, {5, 3, 4, 0}}},
     .motif_rhythms = {"X..x.x..X.......", "..xxX.....x.X...", "X...x.x.X..x....", "..x.X..xX......."}},
    {.beats_a_minute = 80,
     .progressions = {{{1, 1, 2, 1}, {2, 3, 2, 2}, {1, 5, 3, 2}, {5, 2, 3, 2}}},
     .motif_rhythms = {"X.....x.X.......", "....X..x........", "X..x........X...", "..x.X.......x..."},
     .pulse = "X.x.x.x.X.x.x.x.",
     .drum = "x.......x......."},
    {.beats_a_minute = 108,
     .progressions = {{{5, 5, 3, 4}, {5, 3, 1, 2}, {5, 4, 3, 2}, {1, 5, 3, 2}}},
     .motif_rhythms = {"X..x..x.X.......", "X.x.X..x..x.X...", "X..xX...x.x.X...", "X.....xxX...X..."},
     .pulse = "XxxXxxXxXxxXxxXx",
     .drum = "X..x..X.X..x.xXx"},
}};

int semitones_of(int step) {
    constexpr std::array white_keys{0, 2, 4, 5, 7, 9, 11};
    const int key = (step % steps_an_octave + steps_an_octave) % steps_an_octave;
    return (step - key) / steps_an_octave * 12 + white_keys[key];
}

/// The same note in the octave that starts at `lowest`, so that chords move by small steps.
int in_octave_from(int lowest, int step) {
    return lowest + ((step - lowest) % steps_an_octave + steps_an_octave) % steps_an_octave;
}

/// Calls `play` with the place and the gain of each stroke.
void each_stroke(std::string_view rhythm, const auto& play) {
    for (std::size_t place = 0; place < rhythm.size(); ++place) {
        if (rhythm[place] != '.') play(static_cast<int>(place), rhythm[place] == 'X' ? 1.0F : 0.6F);
    }
}

float start_of(int half_beats, float beat) {
    return static_cast<float>(half_beats) * beat / 2;
}

void add_accompaniment(Phrase& phrase, const Arrangement& arrangement, int root, float beat) {
    float pan = -0.6F;
    for (const int step : {0, 2, 4}) {
        phrase.tones.push_back({Instrument::pad, 0, phrase.seconds - 0.4F,
                                semitones_of(in_octave_from(-3, root + step)), 1, std::exchange(pan, pan + 0.6F)});
    }
    const int bass = in_octave_from(-12, root);
    phrase.tones.push_back({Instrument::bass, 0, phrase.seconds - 0.7F, semitones_of(bass), 0.8F});
    each_stroke(arrangement.pulse, [&](int place, float gain) {
        const int step = bass + steps_an_octave + (place % 8 == 6 ? 4 : 0);
        phrase.tones.push_back({Instrument::pluck, start_of(place, beat), beat / 3, semitones_of(step), gain, -0.3F});
    });
    each_stroke(arrangement.drum, [&](int place, float gain) {
        phrase.tones.push_back({Instrument::drum, start_of(place, beat), 0.2F, gain < 1 ? -22 : -27, gain, 0.1F});
    });
}

}  // namespace

Phrase Composer::next(Mood mood) {
    if (mood != mood_ || place_ == roots_.size()) begin_verse(mood);
    const Arrangement& arrangement = arrangements[std::to_underlying(mood)];
    const float beat = 60 / arrangement.beats_a_minute;
    Phrase phrase{.seconds = beats_a_phrase * beat, .echo_seconds = 0.75F * beat};
    add_accompaniment(phrase, arrangement, roots_[place_], beat);
    add_motif(phrase, roots_[place_], beat);
    ++place_;
    return phrase;
}

void Composer::begin_verse(Mood mood) {
    const Arrangement& arrangement = arrangements[std::to_underlying(mood)];
    mood_ = mood;
    place_ = 0;
    roots_ = arrangement.progressions[below(arrangement.progressions.size())];
    motif_.clear();
    if (++verses_ % 3 == 0) return;
    int step = 2 * below(3);
    each_stroke(arrangement.motif_rhythms[below(arrangement.motif_rhythms.size())], [&](int place, float gain) {
        constexpr std::array moves{-2, -1, -1, 1, 1, 2};
        const int move = moves[below(moves.size())];
        step += step + move < 0 || step + move > 4 ? -move : move;
        // Even steps are the chord's own notes, and a strong beat takes one.
        if (gain == 1 && step % 2 != 0) step += move > 0 ? 1 : -1;
        motif_.push_back({place, step});
    });
}

void Composer::add_motif(Phrase& phrase, int root, float beat) {
    const int base = in_octave_from(3, root);
    for (const MotifNote& note : motif_) {
        const bool is_last = &note == &motif_.back();
        int step = place_ == 2 ? 4 - note.step : note.step;
        // The note that is left ringing belongs to the chord, and the verse ends on the root.
        if (is_last) step = place_ + 1 == roots_.size() ? 0 : step - step % 2;
        const float gain = 0.75F + 0.05F * static_cast<float>(below(6));
        phrase.tones.push_back({Instrument::bell, start_of(note.start, beat), is_last ? 2 * beat : beat / 2,
                                semitones_of(base + step), gain, 0.25F});
    }
}

}  // namespace brawl::client
