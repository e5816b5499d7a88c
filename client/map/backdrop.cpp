#include "client/map/backdrop.hpp"

#include "client/map/art/scenery.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client {

void Backdrop::show(const Outline& outline, const Space& space, std::vector<Patch> patches, const SkyLook& sky) {
    if (!space_ || space_->outline() != outline || space_->space().veil_radius != space.veil_radius ||
        space_->look() != sky) {
        space_.emplace(outline, space, sky, most_texels_);
        picture_.emplace(space_->width(), space_->height(), ui::Picture::Kind::backdrop);
    } else if (space_->space() != space) {
        space_->lay_terrain(space);
    } else if (patches == patches_) {
        return;
    }
    patches_ = std::move(patches);
    picture_->paint(space_->paint(patches_), space_->width());
    borders_ = space_->borders(patches_);
}

void Backdrop::draw(const Camera& camera) const {
    if (!space_) return;
    draw(ui::background(), ui::screen(), camera.to_screen(Vec{}), camera.zoom());
    // A large galaxy from afar has thousands of tiny pieces of border, and its picture is sharp enough without them.
    const bool too_fine = borders_.size() > 1000 && camera.zoom() < 7;
    if (!too_fine) draw_borders(ui::background(), ui::screen(), camera.to_screen(Vec{}), camera.zoom());
    // Far stars slide more slowly than the map, and so give it depth.
    draw_star_field(ui::background(), ui::screen(), space_->look().seed,
                    ui::reduced_motion() ? Vec{} : camera.to_squares(camera.window().centre()));
}

void Backdrop::draw(ui::Canvas& on, Rect box, Vec origin, float zoom) const {
    const Rect whole{origin + space_->extent().min * zoom, origin + space_->extent().max * zoom};
    // OpenGL would cut a far larger picture into slanted triangles, which are slower to fill.
    const Rect seen{clamped(whole.min, box), clamped(whole.max, box)};
    const auto share = [&](Vec place) {
        return Vec{(place.x - whole.min.x) / whole.size().x, (place.y - whole.min.y) / whole.size().y};
    };
    picture_->draw(on, seen, {share(seen.min), share(seen.max)});
}

void Backdrop::draw_borders(ui::Canvas& on, Rect box, Vec origin, float zoom) const {
    for (const BorderPiece& piece : borders_) {
        const Vec from = origin + piece.from * zoom;
        const Vec to = origin + piece.to * zoom;
        if (!box.contains(from) && !box.contains(to)) continue;
        const Ink ink = ui::faded(ui::seat_ink(piece.owner), 0.25F + 0.37F * piece.live);
        // Only from close by, when few pieces are in sight, is a curve more than a quarter of a point off the line.
        if (length_of(piece.bow) * zoom < 0.25F) {
            on.AddLine(from, to, ink);
        } else {
            const Vec nudge{0.5F, 0.5F};  // As `AddLine` gives its ends.
            const Vec pull = between(from, to, 0.5F) + piece.bow * (2 * zoom);
            on.AddBezierQuadratic(from + nudge, pull + nudge, to + nudge, ink, 1, 4);
        }
    }
}

}  // namespace brawl::client
