#include "shared/game/dice.hpp"

namespace brawl {

std::uint64_t keyed_hash(const Key& key, std::initializer_list<std::uint64_t> words) {
    std::array<std::uint64_t, 4> v{key.low ^ 0x736f6d6570736575U, key.high ^ 0x646f72616e646f6dU,
                                   key.low ^ 0x6c7967656e657261U, key.high ^ 0x7465646279746573U};
    const auto mix = [&v](int rounds) {
        for (int round = 0; round < rounds; ++round) {
            v[0] += v[1];
            v[2] += v[3];
            v[1] = std::rotl(v[1], 13) ^ v[0];
            v[3] = std::rotl(v[3], 16) ^ v[2];
            v[0] = std::rotl(v[0], 32) + v[3];
            v[2] += v[1];
            v[1] = std::rotl(v[1], 17) ^ v[2];
            v[3] = std::rotl(v[3], 21) ^ v[0];
            v[2] = std::rotl(v[2], 32);
        }
    };
    const auto absorb = [&](std::uint64_t word) {
        v[3] ^= word;
        mix(2);
        v[0] ^= word;
    };
    for (const std::uint64_t word : words) absorb(word);
    absorb(static_cast<std::uint64_t>(words.size() * 8) << 56);
    v[2] ^= 0xff;
    mix(4);
    return v[0] ^ v[1] ^ v[2] ^ v[3];
}

Key key_from(std::uint64_t seed, std::uint64_t purpose) {
    return {keyed_hash({}, {seed, purpose, 0}), keyed_hash({}, {seed, purpose, 1})};
}

Dice::Dice(std::uint64_t seed) {
    // SplitMix64 spreads one word over the four.
    for (std::uint64_t& word : state_) {
        word = seed += 0x9e3779b97f4a7c15U;
        word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9U;
        word = (word ^ word >> 27) * 0x94d049bb133111ebU;
        word ^= word >> 31;
    }
}

Dice::Dice(const Key& key, std::uint64_t purpose, std::uint64_t turn, std::uint64_t place) {
    for (std::uint64_t word = 0; word < state_.size(); ++word) {
        state_[word] = keyed_hash(key, {purpose, turn, place, word});
    }
}

}  // namespace brawl
