#include "client/map/galaxy_picture.hpp"

#include "client/map/art/scenery.hpp"
#include "client/map/odyssey/creature.hpp"
#include "client/map/odyssey/pictures.hpp"

namespace brawl::client {

GalaxyPicture::GalaxyPicture(GalaxySketch sketch) : sketch_(std::move(sketch)) {
    backdrop_.show(sketch_.outline, sketch_.space, sketch_.territory, sketch_.sky);
}

void GalaxyPicture::draw(ui::Canvas& on, Rect box) const {
    // In squares, for the borders of the outermost stars.
    const Vec margin{4, 4};
    const Vec galaxy = in_squares(extent_of(sketch_.space, sketch_.outline));
    const Vec room = box.grown(-2).size();
    const float zoom = std::min(room.x / (galaxy + margin * 2).x, room.y / (galaxy + margin * 2).y);
    const Vec origin = box.centre() - galaxy * (zoom / 2);
    const float size = std::clamp(zoom * 0.55F, 0.8F, 2.4F);
    on.PushClipRect(box.min, box.max, true);
    on.AddRectFilled(box.min, box.max, ui::ink::space);
    backdrop_.draw(on, box, origin, zoom);
    backdrop_.draw_borders(on, box, origin, zoom);
    draw_star_field(on, box, sketch_.sky.seed);
    for (const GalaxySketch::Star& star : sketch_.stars) {
        const Brush mark{on, origin + in_squares(star.position) * zoom, size};
        const Ink ink = star.owner ? ui::seat_ink(star.owner) : ui::star_ink(star.colour);
        if (star.landmark == Landmark::gate) mark.ring({}, 2.6F, aether_ink, 0);
        if (star.landmark == Landmark::lair) mark.polygon({}, 3, 4, guardian_ink, 0.5F);
        if (star.home) {
            ui::draw_glow(on, mark.centre, 18, ui::faded(ink, 0.7F));
            ui::draw_emblem(on, mark.centre, 4 + size, *star.owner, lighter(ink, 0.3F));
        } else if (size < 1.1F) {
            on.AddRectFilled(mark.centre, mark.centre + Vec{1.5F, 1.5F}, ink);
        } else if (star.owner) {
            ui::draw_emblem(on, mark.centre, size * 1.6F, *star.owner, lighter(ink, 0.2F));
        } else {
            mark.glow({}, 3.4F, ui::faded(ink, 0.6F));
            mark.disc({}, 0.8F, lighter(ink, 0.4F));
        }
    }
    on.PopClipRect();
}

}  // namespace brawl::client
