#include "client/map/backdrop.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Sprite.hpp>

#include "client/ui/draw.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client {
namespace {

/// Far stars, which slide more slowly than the map and so give it depth.
void draw_far_stars(const Outline& outline, const Camera& camera) {
    const Vec screen = ui::screen().size();
    const Vec eye = camera.to_squares(camera.window().centre());
    const int count = static_cast<int>(screen.x * screen.y / 2600);
    const auto wrapped = [](float value, float size) { return value - size * std::floor(value / size); };
    for (int star = 0; star < count; ++star) {
        const float nearness = scatter(star, 1) * scatter(star, 2);
        const Vec slide = ui::reduced_motion() ? Vec{} : eye * (1.5F + 6 * nearness);
        const Vec place{wrapped(scatter(star, 3) * screen.x - slide.x, screen.x),
                        wrapped(scatter(star, 4) * screen.y - slide.y, screen.y)};
        const float light =
            (0.16F + 0.55F * nearness) * (0.3F + 0.7F * galaxy_presence(outline, camera.to_squares(place)));
        const Ink ink = ui::mixed(ui::rgb(0xa9c4ff), ui::rgb(0xffe9d0), scatter(star, 5));
        const float size = nearness > 0.62F ? 2 : 1;
        ui::background().AddRectFilled(place, place + Vec{size, size}, ui::faded(ink, light / std::sqrt(size)));
    }
}

}  // namespace

void Backdrop::show(const Outline& outline, std::vector<Patch> patches) {
    if (!picture_ || picture_->outline() != outline) {
        picture_.emplace(outline);
        texture_.create(picture_->width(), picture_->height());
        texture_.setSmooth(true);
    } else if (patches == patches_) {
        return;
    }
    patches_ = std::move(patches);
    texture_.update(reinterpret_cast<const sf::Uint8*>(picture_->paint(patches_).data()));
}

void Backdrop::draw(sf::RenderTarget& target, const Camera& camera) const {
    if (!picture_) return;
    const Vec corner = camera.to_screen(picture_->extent().min);
    const Vec size = camera.to_screen(picture_->extent().max) - corner;
    sf::Sprite sprite(texture_);
    sprite.setPosition(corner.x, corner.y);
    sprite.setScale(size.x / picture_->width(), size.y / picture_->height());
    target.draw(sprite, sf::BlendNone);
    draw_far_stars(picture_->outline(), camera);
}

}  // namespace brawl::client
