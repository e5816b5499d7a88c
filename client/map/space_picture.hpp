#pragma once

#include <vector>

#include "client/map/art/sky_look.hpp"
#include "client/map/territory.hpp"

namespace brawl::client {

/// The fog and territory that a view shows.
std::vector<Patch> patches_of(const View& view);

/// Sky, terrain, fog, territory and the galaxy's fading edge as one opaque picture. Software OpenGL can afford one
/// layer of the screen's size, but not four.
class SpacePicture {
public:
    static constexpr int full_size = 640;

    /// Neither side has more than `most_texels`.
    explicit SpacePicture(const Outline& outline, const Space& space = {}, const SkyLook& look = {},
                          int most_texels = full_size);

    /// In place of the last. The Veil must be as it was.
    void lay_terrain(const Space& space);
    const Space& space() const { return space_; }
    const Outline& outline() const { return outline_; }
    const SkyLook& look() const { return look_; }
    /// In squares.
    Rect extent() const { return grid_.extent(); }
    int width() const { return grid_.width; }
    int height() const { return grid_.height; }
    /// RGBA rows. With no `scanned` patch, all space is in scan.
    std::vector<Ink> paint(const std::vector<Patch>& patches) const;
    /// The lines that go over that picture, to keep its territories sharp at any zoom.
    std::vector<BorderPiece> borders(const std::vector<Patch>& patches) const;

private:
    /// How far a place is in scan, and how well it is remembered.
    struct Sight {
        float scanned = 0;
        float remembered = 0;
    };
    /// What nebulae and the Veil add, and how much of the sky they hide.
    struct Cover {
        Light light;
        float share = 0;
    };

    std::vector<Sight> sights_of(const std::vector<Patch>& patches) const;

    Outline outline_;
    Space space_;
    SkyLook look_;
    SpaceGrid grid_;
    std::vector<Light> sky_;
    /// Empty where there is no terrain.
    std::vector<Cover> terrain_;
};

}  // namespace brawl::client
