#pragma once

#include <cstdint>

namespace brawl::client {

/// What the music says of the game.
enum class Mood : std::uint8_t { peace, tension, war };

}  // namespace brawl::client
