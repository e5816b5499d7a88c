#pragma once

#include <vector>

#include "shared/ai/style.hpp"

namespace brawl::ai {

/// One of a style's figures, by the name that the arena knows.
struct Figure {
    std::string_view name;
    float Style::* member = nullptr;
    /// It lies between 0 and 1, so a factor multiplies its odds: twice 0.5 is 0.67.
    bool is_share = false;
};

Result<const Figure*> find_figure(std::string_view name);

/// One change to a style.
struct Tweak {
    enum class Kind : std::uint8_t { set, multiply, ignore, only };

    Kind kind = Kind::set;
    const Figure* figure = nullptr;
    float value = 0;
    System system = System::treasury;
};

/// Reads a list, parted by slashes, of `FIGURE=NUMBER`, `FIGURE*FACTOR`, `ignore=SYSTEM` and `only=SYSTEM`.
Result<std::vector<Tweak>> parse_tweaks(std::string_view text);
void apply_tweak(Style& style, const Tweak& tweak);

}  // namespace brawl::ai
