#pragma once

#include <string_view>

#include "client/map/art/raster.hpp"

namespace brawl::client {

/// The colours and clouds of one game's sky.
struct SkyLook {
    Ink gas = ui::rgb(0x2a6fdb);
    Ink other_gas = ui::rgb(0x8a3fd6);
    int seed = 0;

    /// The glow of its gas, at a place in squares.
    Light light_at(Vec place) const;
    bool operator==(const SkyLook&) const = default;
};

/// Any words that belong to one game give it a sky, the same for every player and in its replay.
SkyLook sky_named(std::string_view name);

}  // namespace brawl::client
