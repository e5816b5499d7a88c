#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <memory>
#include <span>

#include "client/ui/draw.hpp"

namespace brawl::client::ui {

/// Pixels for a canvas to draw. One that is dropped in mid-frame lasts until that frame is on screen.
class Picture {
public:
    /// `crisp` is drawn pixel for pixel, and the others at any size. A `backdrop` hides what is under it, untinted.
    enum class Kind : std::uint8_t { crisp, smooth, backdrop };

    /// What a canvas's texture id points to.
    struct Surface {
        sf::Texture texture;
        Kind kind = Kind::crisp;
    };

    /// The window must be open.
    Picture(int width, int height, Kind kind);

    /// Whole rows, each `width` long, with their first pixel at (x, y).
    void paint(std::span<const Ink> pixels, int width, int x = 0, int y = 0);
    /// `part` is in shares of the picture's width and height.
    void draw(Canvas& on, Rect box, Rect part = {{0, 0}, {1, 1}}, Ink tint = ink::white) const;
    /// Good until the end of the frame, and for as long as the picture lives.
    ImTextureID id() const;

private:
    std::shared_ptr<Surface> surface_ = std::make_shared<Surface>();
};

/// For the bridge, once a frame is drawn.
void release_pictures();

}  // namespace brawl::client::ui
