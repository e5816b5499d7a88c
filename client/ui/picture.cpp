#include "client/ui/picture.hpp"

#include <SFML/OpenGL.hpp>
#include <set>

namespace brawl::client::ui {
namespace {

std::set<std::shared_ptr<Picture::Surface>>& surfaces_of_frame() {
    static std::set<std::shared_ptr<Picture::Surface>> surfaces;
    return surfaces;
}

}  // namespace

Picture::Picture(int width, int height, Kind kind) {
    surface_->kind = kind;
    sf::Texture& texture = surface_->texture;
    texture.create(width, height);
    texture.setSmooth(kind != Kind::crisp);
    // Mesa stores a texture in the order first named, and its quick software path reads only this one.
    sf::Texture::bind(&texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA_EXT, GL_UNSIGNED_BYTE, nullptr);
}

void Picture::paint(std::span<const Ink> pixels, int width, int x, int y) {
    surface_->texture.update(reinterpret_cast<const sf::Uint8*>(pixels.data()), width, pixels.size() / width, x, y);
}

void Picture::draw(Canvas& on, Rect box, Rect part, Ink tint) const {
    on.AddImage(id(), box.min, box.max, part.min, part.max, tint);
}

ImTextureID Picture::id() const {
    surfaces_of_frame().insert(surface_);
    return surface_.get();
}

void release_pictures() {
    surfaces_of_frame().clear();
}

}  // namespace brawl::client::ui
