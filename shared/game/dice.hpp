#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>

namespace brawl {

/// 128 secret bits: a map seed or a dice key.
struct Key {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    bool operator==(const Key&) const = default;
};

/// SipHash-2-4 of little-endian words. One-way, so nothing that a seat sees gives the key away.
std::uint64_t keyed_hash(const Key& key, std::initializer_list<std::uint64_t> words);

/// A key made from plain numbers, for games that must repeat: tests, the arena and bots' imagined worlds.
Key key_from(std::uint64_t seed, std::uint64_t purpose = 0);

/// xoshiro256**, so that one key gives the same rolls with every compiler.
class Dice {
public:
    explicit Dice(std::uint64_t seed);
    /// The stream for one purpose, turn and place of a game.
    Dice(const Key& key, std::uint64_t purpose, std::uint64_t turn, std::uint64_t place);

    std::uint64_t next() {
        const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
        const std::uint64_t shifted = state_[1] << 17;
        state_[2] ^= state_[0];
        state_[3] ^= state_[1];
        state_[1] ^= state_[2];
        state_[0] ^= state_[3];
        state_[2] ^= shifted;
        state_[3] = std::rotl(state_[3], 45);
        return result;
    }

    /// From 0 up to, but not including, `bound`.
    int below(int bound) { return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32); }
    /// Both ends included.
    int between(int low, int high) { return low + below(high - low + 1); }
    bool succeeds(int percent) { return below(100) < percent; }

    int successes(int dice, int percent) {
        int count = 0;
        for (int die = 0; die < dice; ++die) count += succeeds(percent) ? 1 : 0;
        return count;
    }

    template <class List>
    void shuffle(List& list) {
        for (int last = static_cast<int>(list.size()) - 1; last > 0; --last) {
            std::swap(list[last], list[below(last + 1)]);
        }
    }

private:
    std::array<std::uint64_t, 4> state_{};
};

}  // namespace brawl
