#pragma once

#include "shared/ai/style.hpp"

namespace brawl::ai {

/// One change to a style, for experiments in the arena.
struct Tweak {
    enum class Kind : std::uint8_t { figure, ignore, only };

    Kind kind = Kind::figure;
    float Style::* figure = nullptr;
    float value = 0;
    System system = System::treasury;
};

/// Reads `FIGURE=NUMBER`, `ignore=SYSTEM` or `only=SYSTEM`.
Result<Tweak> parse_tweak(std::string_view text);
void apply_tweak(Style& style, const Tweak& tweak);

}  // namespace brawl::ai
