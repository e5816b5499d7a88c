#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

// A small painter for faces. A picture is built from back to front out of outlines. Each is swollen into a rounded
// solid, lit from the upper left and along its right edge, and casts a soft shadow on what lies behind it.
// Places run from -100 to 100 each way, with y downward.
namespace brawl::client::portrait {

struct Spot {
    float x = 0;
    float y = 0;
};
using Spots = std::initializer_list<Spot>;

/// 0xRRGGBB.
using Hue = std::uint32_t;

struct Outline {
    std::vector<Spot> corners;
    /// Above 0 it is an open line, which tapers from this half width to the second.
    float first_width = 0;
    float last_width = 0;
    /// It is drawn on both sides of the middle.
    bool paired = false;
};

Outline sharp(Spots corners);
/// With its corners rounded off. One that is named twice stays sharp.
Outline soft(Spots corners);
/// The right half of a shape that is the same on the left, from top to bottom.
Outline sharp_twin(Spots half);
Outline soft_twin(Spots half);
/// `turn` is in radians, clockwise.
Outline oval(Spot centre, float half_width, float half_height, float turn = 0);
inline Outline disc(Spot centre, float radius) {
    return oval(centre, radius, radius);
}
Outline stroke(Spots path, float first_width, float last_width);
Outline hoop(Spot centre, float radius, float width);
Outline pair(Outline outline);

struct Finish {
    /// How far from its edge it is still curving.
    float depth = 14;
    float gloss = 0.15F;
    /// The size of the flat faces that it is cut into, if any.
    float facets = 0;
    float shadow = 0.55F;
};

struct Frame {
    /// In pixels.
    int side = 0;
    /// Above 1 it shows less, and keeps to where a face is.
    float zoom = 1;
};

/// A picture's corners are rounded by this share of its side, up to this many pixels.
inline constexpr float rounding_share = 0.17F;
inline constexpr float largest_rounding = 7;

class Easel {
public:
    /// A backdrop in the first hue, and an edge light in the second.
    Easel(Frame frame, Hue backdrop, Hue edge_light);

    void solid(const Outline& outline, Hue hue, const Finish& finish = {});
    /// Unlit.
    void flat(const Outline& outline, Hue hue, float opacity = 1, float blur = 0);
    /// The same, on the last solid only, whose light it keeps.
    void mark(const Outline& outline, Hue hue, float opacity = 1, float blur = 0);
    /// It shines, and sheds light this far.
    void lamp(const Outline& outline, Hue hue, float reach = 9);

    /// Rows of red, green, blue and opacity bytes, with the corners rounded.
    std::vector<std::uint32_t> pixels() const;

    struct Tone {
        float red = 0;
        float green = 0;
        float blue = 0;
    };

private:
    /// The distances from an outline, negative inside, over the pixels near it.
    struct Field;
    Field field_of(const Outline& outline, float margin) const;
    Spot place(int column, int row) const;
    float coverage(float distance, float blur) const;

    int side_;
    float zoom_;
    /// A pixel's width in places.
    float step_;
    Tone edge_light_;
    std::vector<Tone> tones_;
    /// Of the last solid: how much of each pixel it covers, and how it is lit there.
    std::vector<float> cover_;
    std::vector<Tone> light_;
};

}  // namespace brawl::client::portrait
