#pragma once

#include <string>

#include "shared/game/dice.hpp"

namespace brawl::test {

/// A few bytes changed, dropped, added or repeated, as a fuzzer does it.
inline std::string mutated(std::string bytes, Dice& dice) {
    for (int changes = dice.between(1, 4); changes > 0; --changes) {
        const std::size_t at = dice.below(static_cast<int>(bytes.size()) + 1);
        const auto byte = static_cast<char>(dice.next());
        switch (dice.below(5)) {
            case 0: bytes.insert(at, 1, byte); break;
            case 1: bytes.erase(at, dice.between(1, 8)); break;
            case 2: bytes.insert(at, bytes.substr(at, dice.between(1, 16))); break;
            case 3: bytes.replace(at, 1, "\xff\xff\xff\xff\x0f"); break;
            default: bytes.replace(at, 1, 1, byte);
        }
    }
    return bytes;
}

}  // namespace brawl::test
