#pragma once

#include <array>
#include <string_view>

#include "shared/game/units.hpp"

namespace brawl {

/// The Veil has a well and a beacon for each gate, and one more beacon in its middle.
inline constexpr std::array<std::string_view, max_seats> well_names{
    "Hush",   "Gloam", "Reverie", "Lull",    "Murmur", "Wane",  "Mirage", "Echo",
    "Trance", "Dusk",  "Sigh",    "Phantom", "Haze",   "Swoon", "Rime",   "Lethe"};
inline constexpr std::array<std::string_view, max_seats> beacon_names{
    "Amber Light", "Pale Light",  "Ash Light",   "Rose Light",  "Jade Light", "Opal Light", "Iron Light", "Salt Light",
    "Thorn Light", "Frost Light", "Ember Light", "Glass Light", "Moss Light", "Bone Light", "Silk Light", "Last Light"};
inline constexpr std::string_view heart_name = "The Heart";

}  // namespace brawl
