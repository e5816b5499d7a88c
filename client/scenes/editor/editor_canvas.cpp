#include "client/scenes/editor/editor_canvas.hpp"

#include "client/map/strokes.hpp"
#include "client/ui/frame.hpp"
#include "client/ui/layout.hpp"
#include "client/ui/typing.hpp"

namespace brawl::client {
namespace {

constexpr Length grid_step = one_square / 2;

Point on_grid(Vec squares) {
    const auto snap = [](float value) {
        return static_cast<Length>(std::lround(value * one_square / grid_step)) * grid_step;
    };
    return {snap(squares.x), snap(squares.y)};
}

}  // namespace

void EditorCanvas::frame(Rect window) {
    const Outline outline = bench_.map().outline;
    camera_.update(outline, window);
    if (std::exchange(fitted_, outline) != outline || context_.commands.pressed(Command::zoom_to_fit)) {
        camera_.fit({{}, in_squares(outline.size)});
        camera_.settle();
    }
    follow_pointer();
    steer(camera_, context_.commands, !dragging_);
    follow_keys();

    backdrop_.show(outline);
    backdrop_.draw(camera_);
    draw_guides();
    draw_links();
    draw_ghosts();
    draw_stars();
}

void EditorCanvas::select(std::size_t star) {
    bench_.selected = star;
    camera_.reveal(in_squares(bench_.map().stars[star].position));
}

std::optional<std::size_t> EditorCanvas::star_under_pointer() const {
    if (ui::pointer_taken() || !ImGui::IsMousePosValid()) return std::nullopt;
    const std::vector<MapStar>& stars = bench_.map().stars;
    const auto reach = [&](const MapStar& star) {
        return length_of(camera_.to_screen(star.position) - ImGui::GetMousePos());
    };
    const auto nearest = std::ranges::min_element(stars, {}, reach);
    if (nearest == stars.end() || reach(*nearest) > star_radius(camera_.zoom()) + 4) return std::nullopt;
    return nearest - stars.begin();
}

void EditorCanvas::add_star(Vec squares) {
    bench_.draft.begin_step();
    bench_.selected = bench_.draft.add(on_grid(squares), bench_.colour);
    if (bench_.selected) context_.play(Sound::select);
}

void EditorCanvas::remove_star(std::size_t star) {
    bench_.draft.begin_step();
    bench_.draft.remove(star);
    bench_.selected.reset();
    context_.play(Sound::undo);
}

void EditorCanvas::follow_pointer() {
    const std::optional<std::size_t> star = star_under_pointer();
    if (star && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        bench_.selected = star;
        bench_.draft.begin_step();
        dragging_ = true;
    }
    if (dragging_ && bench_.selected && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        bench_.draft.move(*bench_.selected, on_grid(camera_.to_squares(ImGui::GetMousePos())));
    }
    if (!dragging_ && clicked_map(ImGuiMouseButton_Left)) add_star(camera_.to_squares(ImGui::GetMousePos()));
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) dragging_ = false;
    if (star && clicked_map(ImGuiMouseButton_Right)) remove_star(*star);
}

void EditorCanvas::follow_keys() {
    Commands& keys = context_.commands;
    MapDraft& draft = bench_.draft;
    if (!dragging_ && !ImGui::IsAnyItemActive() && !ui::typing()) draft.begin_step();
    if (keys.pressed(Command::editor_add)) add_star(camera_.to_squares(camera_.window().centre()));
    if (keys.pressed(Command::editor_next) && !bench_.map().stars.empty()) {
        select(bench_.selected ? (*bench_.selected + 1) % bench_.map().stars.size() : 0);
    }
    if (!bench_.selected) return;
    const std::size_t star = *bench_.selected;
    const MapStar chosen = bench_.map().stars[star];
    const Point way{keys.pressed(Command::cursor_right) - keys.pressed(Command::cursor_left),
                    keys.pressed(Command::cursor_down) - keys.pressed(Command::cursor_up)};
    if (way != Point{}) {
        draft.move(star, {chosen.position.x + way.x * grid_step, chosen.position.y + way.y * grid_step});
    }
    if (keys.pressed(Command::editor_colour)) {
        draft.recolour(star, static_cast<Colour>((index(chosen.colour) + 1) % colour_names.size()));
    }
    if (keys.pressed(Command::editor_home)) draft.toggle_home(star);
    if (keys.pressed(Command::remove)) remove_star(star);
}

void EditorCanvas::draw_guides() const {
    const Outline& outline = bench_.map().outline;
    const Rect edge{camera_.to_screen(Point{}), camera_.to_screen(outline.size)};
    const Ink guide = ui::faded(ui::ink::muted, 0.45F);
    if (outline.round) {
        draw_arc(edge.centre(), edge.size().x / 2, 0, full_circle, guide, 1);
    } else {
        ui::background().AddRect(edge.min, edge.max, guide);
    }
    const Mirror mirror = bench_.draft.mirror;
    const Dashes still{.dash = 4, .gap = 6, .width = 1, .speed = 0};
    if (mirror == Mirror::left_right || mirror == Mirror::four_ways) {
        draw_dashes(edge.at(ui::anchor::top), edge.at(ui::anchor::bottom), guide, still);
    }
    if (mirror == Mirror::four_ways) draw_dashes(edge.at(ui::anchor::left), edge.at(ui::anchor::right), guide, still);
    if (mirror == Mirror::half_turn) ui::draw_icon(ui::background(), edge.centre(), 8, ui::Icon::plus, guide);
    if (!bench_.selected) return;
    const Vec centre = camera_.to_screen(bench_.map().stars[*bench_.selected].position);
    draw_arc(centre, in_squares(abilities_at(*bench_.rules, 0).range) * camera_.zoom(), 0, full_circle,
             ui::faded(ui::ink::accent, 0.6F), 1.2F);
    draw_broken_ring(centre, static_cast<float>(bench_.rules->galaxy.star_spacing) * camera_.zoom(), 24, 0.5F,
                     ui::faded(ui::ink::danger, 0.5F), 1);
}

void EditorCanvas::draw_links() const {
    const std::vector<MapStar>& stars = bench_.map().stars;
    const Length range = abilities_at(*bench_.rules, 0).range;
    for (auto from = stars.begin(); from != stars.end(); ++from) {
        const Vec start = camera_.to_screen(from->position);
        if (!ui::screen().grown(in_squares(range) * camera_.zoom()).contains(start)) continue;
        for (auto to = stars.begin(); to != from; ++to) {
            if (within(from->position, to->position, range)) {
                ui::background().AddLine(start, camera_.to_screen(to->position), ui::faded(ui::ink::accent, 0.2F));
            }
        }
    }
}

void EditorCanvas::draw_ghosts() const {
    if (ui::pointer_taken() || !ImGui::IsMousePosValid() || ImGui::IsAnyMouseDown() || star_under_pointer()) return;
    const Point place = on_grid(camera_.to_squares(ImGui::GetMousePos()));
    if (!bench_.map().outline.contains(place)) return;
    for (const Point image : bench_.draft.images(place)) {
        bench_.suns.draw(ui::background(), camera_.to_screen(image), star_radius(camera_.zoom()), bench_.colour, 0.4F);
    }
}

void EditorCanvas::draw_stars() {
    const std::vector<MapStar>& stars = bench_.map().stars;
    const float radius = star_radius(camera_.zoom());
    ui::Canvas& canvas = ui::background();
    labels_.reset(ui::screen());
    for (const MapStar& star : stars) {
        const Vec centre = camera_.to_screen(star.position);
        if (!ui::screen().grown(radius * 3).contains(centre)) continue;
        bench_.suns.draw(canvas, centre, radius, star.colour);
        labels_.take(around(centre, radius * 0.8F));
    }
    for (const MapStar& star : stars) {
        const Vec centre = camera_.to_screen(star.position);
        if (!ui::screen().contains(centre)) continue;
        if (star.home) {
            draw_arc(centre, radius, 0, full_circle, ui::seat_ink(star.home), 1.8F);
            ui::draw_emblem(canvas, centre + Vec{radius, -radius}, 5, *star.home, ui::seat_ink(star.home));
        }
        const bool selected = bench_.selected && &star == &stars[*bench_.selected];
        if (const auto box = labels_.place(around(centre, selected ? radius + 8 : radius),
                                           ui::text_size(star.name, ui::Font::small))) {
            ui::draw_text(canvas, box->min, star.name, ui::Font::small,
                          star.home ? ui::seat_ink(star.home) : ui::ink::muted);
        }
    }
    for (const MapFault& fault : bench_.faults) {
        if (!fault.star || *fault.star >= stars.size()) continue;
        const Vec centre = camera_.to_screen(stars[*fault.star].position);
        draw_arc(centre, radius + 3, 0, full_circle, ui::ink::danger, 1.5F);
        ui::draw_text(canvas, centre - Vec{radius + 5, radius + 3}, "!", ui::Font::strong, ui::ink::danger,
                      ui::anchor::centre);
    }
    if (bench_.selected) {
        draw_broken_ring(camera_.to_screen(stars[*bench_.selected].position), radius + 7, 4, 0.7F, ui::ink::white,
                         1.8F);
    }
}

}  // namespace brawl::client
