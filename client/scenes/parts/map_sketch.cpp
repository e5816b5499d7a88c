#include "client/scenes/parts/map_sketch.hpp"

#include <algorithm>

#include "client/map/odyssey/creature.hpp"
#include "client/map/odyssey/pictures.hpp"
#include "client/map/odyssey/terrain.hpp"

namespace brawl::client {

void sketch_map(const Map& map, ui::Rect box) {
    ui::Canvas& canvas = ui::canvas();
    ui::draw_box(canvas, box, ui::ink::well, ui::ink::edge);
    const ui::Vec size(map.outline.size.x, map.outline.size.y);
    const float zoom = (box.size().x - 8) / std::max({size.x, size.y, 1.0F});
    const auto place_of = [&](Point at) { return box.centre() + (ui::Vec(at.x, at.y) - size * 0.5F) * zoom; };
    canvas.PushClipRect(box.min, box.max, true);
    for (const Nebula& nebula : map.nebulae) {
        ui::draw_glow(canvas, place_of(nebula.centre), nebula.radius * zoom * 1.5F,
                      ui::faded(nebula_ink(nebula), 0.8F));
    }
    canvas.PopClipRect();
    for (const MapStar& star : map.stars) {
        const ui::Vec place = place_of(star.position);
        if (star.landmark == Landmark::gate) canvas.AddCircle(place, star.home ? 6 : 3.5F, aether_ink);
        if (star.landmark == Landmark::lair) canvas.AddNgon(place, 4, guardian_ink, 4);
        if (star.find != Find::none) Brush{canvas, place}.spark({}, 3.5F, ui::faded(ui::ink::white, 0.7F));
        if (star.home) {
            ui::draw_emblem(canvas, place, 4, *star.home, ui::seat_ink(star.home));
        } else {
            canvas.AddCircleFilled(place, 1.4F, ui::star_ink(star.colour));
        }
    }
}

}  // namespace brawl::client
