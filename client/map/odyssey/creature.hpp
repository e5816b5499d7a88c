#pragma once

#include "client/map/brush.hpp"

// The guardian: a finned serpent of the deep. `time` is in seconds, and makes it sway.
namespace brawl::client {

inline constexpr Ink guardian_ink = ui::rgb(0x5ff2d0);

/// Stretched out with its jaws toward x. `dead` runs from 0 to 1.
void paint_swimming_guardian(const Brush& brush, float time, float dead = 0);
/// Round a star whose ring is the unit circle.
void paint_coiled_guardian(const Brush& brush, float time);
/// How far the coil reaches.
inline constexpr float guardian_coil = 1.85F;

}  // namespace brawl::client
