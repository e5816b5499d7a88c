#include "client/scenes/parts/map_sketch.hpp"

#include <algorithm>

#include "client/ui/draw.hpp"

namespace brawl::client {

void sketch_map(const Map& map, ui::Rect box) {
    ui::Canvas& canvas = ui::canvas();
    ui::draw_box(canvas, box, ui::ink::well, ui::ink::edge);
    const ui::Vec size(map.outline.size.x, map.outline.size.y);
    const float zoom = (box.size().x - 8) / std::max({size.x, size.y, 1.0F});
    for (const MapStar& star : map.stars) {
        const ui::Vec place = box.centre() + (ui::Vec(star.position.x, star.position.y) - size * 0.5F) * zoom;
        if (star.home) {
            ui::draw_emblem(canvas, place, 4, *star.home, ui::seat_ink(star.home));
        } else {
            canvas.AddCircleFilled(place, 1.4F, ui::star_ink(star.colour));
        }
    }
}

}  // namespace brawl::client
