#pragma once

#include <optional>

#include "client/map/camera.hpp"
#include "client/map/space_picture.hpp"
#include "client/ui/picture.hpp"

namespace brawl::client {

/// The space behind the stars. It hides whatever was drawn before it.
class Backdrop {
public:
    explicit Backdrop(int most_texels = SpacePicture::full_size) : most_texels_(most_texels) {}

    /// Paints anew only if something differs from the last call. With no patches there is no fog or territory.
    void show(const Outline& outline, const Space& space, std::vector<Patch> patches = {}, const SkyLook& sky = {});
    /// Over the whole screen.
    void draw(const Camera& camera) const;
    /// Within `box`, with the galaxy's corner at `origin` and `zoom` points to a square.
    void draw(ui::Canvas& on, Rect box, Vec origin, float zoom) const;
    void draw_borders(ui::Canvas& on, Rect box, Vec origin, float zoom) const;
    const std::vector<BorderPiece>& borders() const { return borders_; }

private:
    int most_texels_;
    std::optional<SpacePicture> space_;
    std::vector<Patch> patches_;
    std::vector<BorderPiece> borders_;
    std::optional<ui::Picture> picture_;
};

}  // namespace brawl::client
