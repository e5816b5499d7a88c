#pragma once

#include <span>
#include <vector>

#include "client/map/vectors.hpp"

// Lines on the map, all on the layer under the panels.
namespace brawl::client {

struct Dashes {
    float dash = 10;
    float gap = 7;
    float width = 1.6F;
    /// Points a second that they march toward the end.
    float speed = 22;
    /// They fade to nothing at the end.
    bool fading = false;
    /// Each is a chevron that points to the end.
    bool barbed = false;
};

bool crosses(Vec from, Vec to, Rect box);

/// Only the part on screen costs anything.
void draw_dashes(Vec from, Vec to, Ink colour, const Dashes& dashes = {});
void draw_arrow_head(Vec tip, Vec heading, float size, Ink colour);
/// Angles are in radians, clockwise from the right.
void draw_arc(Vec centre, float radius, float from, float to, Ink colour, float width);
/// The same in dots, which no border is. Only those on screen cost anything.
void draw_dotted_arc(Vec centre, float radius, float from, float to, Ink colour);
/// A ring in `count` pieces, each `filled` of its share of the circle.
void draw_broken_ring(Vec centre, float radius, int count, float filled, Ink colour, float width, float turn = 0);
/// Rings that spread from a place and fade; `age` runs from 0 to 1.
void draw_ripple(Vec centre, float radius, float age, Ink colour);

struct Arc {
    Vec centre;
    float from = 0;
    float to = 0;
};

/// The outline of the area that discs of one radius cover.
std::vector<Arc> outline_of_discs(std::span<const Vec> centres, float radius);

}  // namespace brawl::client
