#include "client/map/backdrop.hpp"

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

void Backdrop::show(const Outline& outline, const Space& space, std::vector<Patch> patches) {
    if (!space_ || space_->outline() != outline || space_->space().veil_radius != space.veil_radius) {
        space_.emplace(outline, space);
        picture_.emplace(space_->width(), space_->height(), ui::Picture::Kind::backdrop);
    } else if (space_->space() != space) {
        space_->lay_terrain(space);
    } else if (patches == patches_) {
        return;
    }
    patches_ = std::move(patches);
    picture_->paint(space_->paint(patches_), space_->width());
}

void Backdrop::draw(const Camera& camera) const {
    if (!space_) return;
    const Rect whole{camera.to_screen(space_->extent().min), camera.to_screen(space_->extent().max)};
    // OpenGL would cut a far larger picture into slanted triangles, which are slower to fill.
    const Rect seen{clamped(whole.min, ui::screen()), clamped(whole.max, ui::screen())};
    const auto share = [&](Vec place) {
        return Vec{(place.x - whole.min.x) / whole.size().x, (place.y - whole.min.y) / whole.size().y};
    };
    picture_->draw(ui::background(), seen, {share(seen.min), share(seen.max)});
    draw_far_stars(space_->outline(), camera);
}

}  // namespace brawl::client
