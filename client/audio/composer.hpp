#pragma once

#include <array>
#include <random>

#include "client/audio/instruments.hpp"
#include "client/audio/mood.hpp"

namespace brawl::client {

/// Music without end, a phrase at a time.
///
/// A phrase is one chord for eight beats, and a verse is four of them with one motif: stated, moved to the next chord,
/// turned upside down, and brought to rest. Every mood keeps to the white keys, as the effects' tunes do, so any phrase
/// can ring out under any other. The moods differ in their home chord, their speed and what plays beneath the motif.
class Composer {
public:
    explicit Composer(std::uint32_t seed) : random_(seed) {}

    /// A change of mood begins a new verse.
    Phrase next(Mood mood);

private:
    struct MotifNote {
        /// In half beats.
        int start = 0;
        /// Steps of the scale from the chord's root.
        int step = 0;
    };

    void begin_verse(Mood mood);
    void add_motif(Phrase& phrase, int root, float beat);
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }

    std::mt19937 random_;
    Mood mood_ = Mood::peace;
    /// Steps of the scale from C.
    std::array<int, 4> roots_{};
    std::size_t place_ = roots_.size();
    int verses_ = 0;
    /// Empty in a verse that leaves the listener alone.
    std::vector<MotifNote> motif_;
};

}  // namespace brawl::client
