#pragma once

#include "client/map/vectors.hpp"
#include "client/ui/draw.hpp"

namespace brawl::client {

/// What the game's ideas look like beside their names. `ui::Icon` has the plain marks of controls.
enum class Symbol : std::uint8_t {
    star,
    gear,
    gold,
    ore,
    hourglass,
    rank,
    globe,
    beacon,
    aether,
    crown,
    people,
    ship,
    council,
    graph,
    clock,
    question,
    menu,
    sights,
    drive,
    radar,
    trophy,
    pact,
    shield,
    die,
    flask,
    flag,
    keys,
    play,
    door,
};

/// It fills about the circle of this radius, and reads from a radius of 7 up.
void draw_symbol(ui::Canvas& on, Vec centre, float radius, Symbol symbol, Ink ink);
/// The same on a tinted tile, which reaches `radius`.
void draw_symbol_tile(ui::Canvas& on, Vec centre, float radius, Symbol symbol, Ink ink);

}  // namespace brawl::client
