#pragma once

#include "client/map/art/symbols.hpp"

// The framed boxes that dialogs set their pictures and headline figures in.
namespace brawl::client {

/// A dark box with a tint of this colour. `lit` is for one that is chosen or pointed at.
void draw_tile(Rect box, Ink colour, bool lit = false);

struct Headline {
    Symbol symbol;
    Ink colour;
    std::string_view name;
    std::string value;
    /// Small words after the value, as far as there is room.
    std::string detail;
    std::string tip;
};

/// A tile with a symbol, a name and a large figure. It takes `size` from the layout, and needs a height of 48.
void draw_headline(const Headline& headline, Vec size);

}  // namespace brawl::client
