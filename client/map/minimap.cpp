#include "client/map/minimap.hpp"

#include "client/map/odyssey/pictures.hpp"
#include "client/ui/controls.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client {
namespace {

/// For a pointer with no wheel. They stand at the side of the minimap that faces the middle of the screen.
void draw_zoom_buttons(Camera& camera, Rect minimap) {
    const bool left = minimap.centre().x > ui::screen().centre().x;
    const ui::Panel panel("zoom", {.at = {left ? minimap.min.x - 2 : minimap.max.x + 2, minimap.max.y + 4},
                                   .pivot = left ? ui::anchor::bottom_right : ui::anchor::bottom_left,
                                   .padding = {4, 4},
                                   .framed = false});
    const Vec middle = camera.window().centre();
    if (ui::stepping(ui::icon_button("zoom in", ui::Icon::plus, {.size = {28, 28}, .tip = "Zoom in"})))
        camera.zoom_by(1.5F, middle);
    ui::gap(-4);
    if (ui::stepping(ui::icon_button("zoom out", ui::Icon::minus, {.size = {28, 28}, .tip = "Zoom out"})))
        camera.zoom_by(1 / 1.5F, middle);
}

}  // namespace

void draw_minimap(StarMap& map, Rect box, std::span<const Point> alerts) {
    map.note_minimap(box);
    draw_zoom_buttons(map.camera, box);
    const ui::Panel panel("minimap", {.at = box.min, .size = box.size(), .padding = {7, 7}});
    const View& view = map.playback().stars_view();
    const Rect inside = box.grown(-8);
    const Vec galaxy = in_squares(extent_of(view.space, view.outline));
    const float zoom = std::min(inside.size().x / galaxy.x, inside.size().y / galaxy.y);
    const Vec corner = inside.centre() - galaxy * (zoom / 2);
    const auto place_of = [&](Vec squares) { return corner + squares * zoom; };
    ui::Canvas& on = ui::canvas();

    ImGui::InvisibleButton("galaxy", inside.size());
    if (ImGui::IsItemActive()) {
        const Vec wanted = (ImGui::GetMousePos() - corner) * (1 / zoom);
        map.camera.look_at(clamped(wanted, {{}, galaxy}));
    }
    on.AddRectFilled(inside.min, inside.max, ui::ink::space);
    map.backdrop().draw(on, inside, corner, zoom);
    if (view.space.veil_radius > 0) {
        const Vec centre = place_of(in_squares(view.space.veil_centre));
        on.AddCircle(centre, in_squares(view.space.veil_radius) * zoom, ui::faded(aether_ink, 0.6F));
    }
    for (const Gate& gate : view.space.gates) {
        for (const Point end : {gate.star, gate.mouth}) on.AddCircle(place_of(in_squares(end)), 2.5F, aether_ink);
    }
    const float mark = std::clamp(zoom * 1.3F, 1.0F, 3.2F);
    for (const StarView& star : view.stars) {
        const Vec centre = place_of(in_squares(star.position));
        const Ink ink = ui::faded(ui::seat_ink(star.owner), (view.is_live(star) ? 1 : 0.5F) * (star.owner ? 1 : 0.7F));
        if (star.owner && mark > 2) {
            ui::draw_emblem(on, centre, mark, *star.owner, ink);
        } else {
            on.AddRectFilled(centre - Vec{1, 1}, centre + Vec{1, 1}, ink);
        }
    }
    for (const Point alert : alerts) on.AddCircle(place_of(in_squares(alert)), mark + 3.5F, ui::ink::danger, 0, 1.4F);
    const auto corner_of = [&](Vec on_screen) { return clamped(place_of(map.camera.to_squares(on_screen)), inside); };
    on.AddRect(corner_of(ui::screen().min), corner_of(ui::screen().max), ui::faded(ui::ink::text, 0.55F), 2);
}

}  // namespace brawl::client
