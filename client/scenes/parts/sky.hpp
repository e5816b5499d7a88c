#pragma once

#include <SFML/Graphics/Texture.hpp>

namespace brawl::client {

/// The menus' backdrop: a spiral galaxy, painted once.
class Sky {
public:
    Sky();
    void draw(float galaxy) const;

private:
    sf::Texture haze_;
};

}  // namespace brawl::client
