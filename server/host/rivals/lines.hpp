#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace brawl::host {

/// Why a rival speaks unasked, the most pressing first. The values are stored.
enum class Occasion : std::uint8_t { defeat, betrayal, contact, near_victory, great_loss };
inline constexpr std::size_t occasion_count = 5;

/// What a rival answers. The values are stored among those of the occasions.
enum class Topic : std::uint8_t { pact = 100, gift };

/// What a character says. Successive values of `variant` give different lines. `star` is where a great loss was.
std::string line_for(std::string_view character, Occasion occasion, std::uint64_t variant, std::string_view star);

/// What a character adds to a yes, or to a no. Empty for a name that is no character's.
std::string_view flourish_of(std::string_view character, bool pleased);

}  // namespace brawl::host
