#pragma once

#include <initializer_list>
#include <span>

#include "client/map/vectors.hpp"
#include "client/ui/draw.hpp"

namespace brawl::client {

inline Ink darker(Ink ink, float share) {
    return ui::mixed(ink, (ui::ink::space & ~IM_COL32_A_MASK) | (ink & IM_COL32_A_MASK), share);
}
inline Ink lighter(Ink ink, float share) {
    return ui::mixed(ink, ink | ~IM_COL32_A_MASK, share);
}

/// Paints a picture that is laid out round (0, 0) in units of its radius, at any place, size and heading.
struct Brush {
    using Corners = std::initializer_list<Vec>;

    ui::Canvas& on;
    Vec centre;
    float radius = 1;
    float opacity = 1;
    /// Where the picture's x points.
    Vec heading{1, 0};
    /// -1 mirrors it about its x axis.
    float flip = 1;

    Vec place(Vec spot) const { return centre + (heading * spot.x + sideways(heading) * (spot.y * flip)) * radius; }
    /// For a picture within this one. `turn` is in radians.
    Brush at(Vec spot, float size = 1, float turn = 0) const;
    Brush faded(float share) const { return {on, centre, radius, opacity * share, heading, flip}; }
    /// Itself and its mirror image.
    std::array<Brush, 2> both_sides() const { return {*this, {on, centre, radius, opacity, heading, -flip}}; }

    /// The shape must be convex, and may wind either way.
    void fill(Corners corners, Ink ink) const;
    /// The same, shading from `back` at its least x to `front` at its greatest.
    void fill(Corners corners, Ink back, Ink front) const;
    /// No line is thinner than a point.
    void line(Corners corners, Ink ink, float width, bool closed = false) const;
    void curve(Vec from, Vec pull, Vec to, Ink ink, float width) const;
    void disc(Vec spot, float size, Ink ink) const;
    void ring(Vec spot, float size, Ink ink, float width) const;
    void arc(float size, float from, float to, Ink ink, float width) const;
    void oval(Vec spot, Vec half, Ink ink) const;
    /// A regular polygon with a corner toward x. A `width` of 0 fills it.
    void polygon(Vec spot, float size, int sides, Ink ink, float width = 0) const;
    void glow(Vec spot, float size, Ink ink) const;
    /// A star of four points.
    void spark(Vec spot, float size, Ink ink) const;

private:
    Ink thinned(Ink ink) const { return ui::faded(ink, opacity); }
    void fill_path(Ink ink) const;
    float points(float width) const { return std::max(1.0F, width * radius); }
};

}  // namespace brawl::client
