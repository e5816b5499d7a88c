#pragma once

#include <optional>

#include "client/map/camera.hpp"
#include "client/map/space_picture.hpp"
#include "client/ui/picture.hpp"

namespace brawl::client {

/// The space behind the stars. It hides whatever was drawn before it.
class Backdrop {
public:
    /// Paints anew only if something differs from the last call. With no patches there is no fog or territory.
    void show(const Outline& outline, const Space& space, std::vector<Patch> patches = {});
    void draw(const Camera& camera) const;

private:
    std::optional<SpacePicture> space_;
    std::vector<Patch> patches_;
    std::optional<ui::Picture> picture_;
};

}  // namespace brawl::client
