#pragma once

#include "client/map/art/scenery.hpp"
#include "client/map/brush.hpp"

// Ships and honours for pictures that show no game's state: the menu, the help and a victory.
namespace brawl::client {

/// A shot that is brightest at its head.
void draw_bolt(ui::Canvas& on, Vec tail, Vec head, Ink ink, float width);

/// A flagship that fills the brush's circle, with `pairs` of escorts in a V behind it, all trailing light.
void draw_flight(const Brush& lead, SeatId seat, int pairs, float time = 0);

/// Two sprays of laurel round the brush's circle. They have `grown` from 0 to 1.
void draw_wreath(const Brush& brush, Ink ink, float grown = 1);

/// A burst that reaches the brush's circle as `age` runs from 0 to 1.
void draw_firework(const Brush& brush, Ink ink, float age, int seed);

}  // namespace brawl::client
