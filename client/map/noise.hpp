#pragma once

#include "client/map/vectors.hpp"

namespace brawl::client {

/// Smooth noise from 0 to 1, with features about half a unit across and finer ones for each further octave.
float cloud(Vec place, int seed, int octaves);

}  // namespace brawl::client
