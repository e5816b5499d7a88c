#pragma once

#include "client/map/art/sky_look.hpp"
#include "client/ui/picture.hpp"

// Large pictures, each painted once, for battles, the menu and the end of a game. The window must be open.
namespace brawl::client {

/// A sky from close by: bright gas and a field of stars.
class Vista {
public:
    explicit Vista(const SkyLook& sky);

    const SkyLook& sky() const { return sky_; }
    /// Fills the box, whatever its shape, and hides what was there.
    void draw(ui::Canvas& on, Rect box) const;

private:
    SkyLook sky_;
    ui::Picture gas_;
};

/// Stars of a pixel or two, and a few bright ones. `slide` moves the nearer ones further.
void draw_star_field(ui::Canvas& on, Rect box, int seed, Vec slide = {});

/// A world of seas, sand, ice, bands of cloud or fire, by its seed.
class Planet {
public:
    enum class LitFrom : bool { left, right };

    /// `side` is its picture's, in pixels.
    Planet(int seed, int side);

    int seed() const { return seed_; }
    void draw(ui::Canvas& on, Vec centre, float radius, LitFrom light = LitFrom::left, Ink tint = ui::ink::white) const;

private:
    int seed_;
    ui::Picture picture_;
};

/// Soft lights. Any number drawn in a row cost one draw call.
class Lights {
public:
    Lights();

    void glow(ui::Canvas& on, Vec centre, float radius, Ink colour) const;
    /// A sun with its rays, which reach `radius`.
    void sun(ui::Canvas& on, Vec centre, float radius, Ink colour) const;
    /// `age` runs from 0 to 1, and `seed` turns it.
    void fireball(ui::Canvas& on, Vec centre, float radius, float age, int seed) const;

private:
    ui::Picture sheet_;
};

/// A rectangle that shades from its top to its foot, or from its left to its right.
inline void shade_down(ui::Canvas& on, Rect box, Ink top, Ink foot) {
    on.AddRectFilledMultiColor(box.min, box.max, top, top, foot, foot);
}
inline void shade_across(ui::Canvas& on, Rect box, Ink left, Ink right) {
    on.AddRectFilledMultiColor(box.min, box.max, left, right, right, left);
}

/// The largest part in the middle of a picture of this size that has the shape of `box`, in shares of the picture.
Rect part_to_fill(Vec picture, Rect box);

}  // namespace brawl::client
