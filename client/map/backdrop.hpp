#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <optional>

#include "client/map/camera.hpp"
#include "client/map/space_picture.hpp"

namespace sf {
class RenderTarget;
}

namespace brawl::client {

/// The space behind the stars. It is drawn with SFML, so it lies under everything drawn through `ui`.
class Backdrop {
public:
    /// Paints anew only if something differs from the last call. With no patches there is no fog or territory.
    void show(const Outline& outline, std::vector<Patch> patches = {});
    void draw(sf::RenderTarget& target, const Camera& camera) const;

private:
    std::optional<SpacePicture> picture_;
    std::vector<Patch> patches_;
    sf::Texture texture_;
};

}  // namespace brawl::client
