#pragma once

#include <string_view>

#include "shared/game/units.hpp"

namespace brawl::ai {

struct Style {};
struct Tweak {};

Result<Tweak> parse_tweak(std::string_view text);

}  // namespace brawl::ai
