#pragma once

#include "shared/ai/tweak.hpp"

namespace brawl::ai {

/// A rule that a rival keeps to, among the seats and stars in its range. None stops it from taking back the star
/// that it has last lost to a seat.
enum class Quirk : std::uint8_t {
    none,
    fights_largest,
    fights_smallest,
    fights_offender,
    never_first,
    strikes_strong,
    strikes_weak,
    keeps_guards,
    heads_inward,
};

/// How a rival treats others, and takes what they do.
struct Temper {
    Quirk quirk = Quirk::none;
    /// The points of attitude that it starts with.
    int warmth = 0;
    /// What gifts, and wrongs, count for.
    float gratitude = 1;
    float resentment = 1;
    /// The turns after which it tires of a pact; 0 if it never does.
    int fickle_after = 0;
};

/// What sets a character of the cast apart from its personality.
struct Manner {
    std::vector<Tweak> habits;
    Temper temper;
};

/// Nothing out of the ordinary for a name that is no character's.
const Manner& manner_of(std::string_view character);

}  // namespace brawl::ai
