#include "client/scenes/editor/editor_canvas.hpp"

#include <fmt/format.h>

#include "client/map/odyssey/landmarks.hpp"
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

bool is_pointer_on_canvas() {
    return !ui::pointer_taken() && ImGui::IsMousePosValid();
}

StarBody body_of(const MapStar& star) {
    return {.find = star.landmark == Landmark::lair ? Find::guardian : star.find, .landmark = star.landmark};
}

}  // namespace

void EditorCanvas::frame(Rect window) {
    const Outline outline = bench_.map().outline;
    camera_.update(outline.size, window);
    if (std::exchange(fitted_, outline) != outline || context_.commands.pressed(Command::zoom_to_fit)) {
        camera_.fit({{}, in_squares(outline.size)});
        camera_.settle();
    }
    follow_pointer();
    steer(camera_, context_.commands, !dragging_);
    follow_keys();

    backdrop_.show(outline, {.nebulae = bench_.map().nebulae});
    backdrop_.draw(camera_);
    draw_guides();
    draw_nebulae();
    draw_links();
    draw_ghosts();
    draw_stars();
}

void EditorCanvas::select(std::size_t star) {
    bench_.layer = Workbench::Layer::stars;
    choose(star);
}

void EditorCanvas::choose(std::size_t item) {
    bench_.selected = item;
    camera_.reveal(in_squares(bench_.place_of(item)));
}

std::optional<std::size_t> EditorCanvas::item_under_pointer() const {
    if (!is_pointer_on_canvas()) return std::nullopt;
    std::optional<std::size_t> nearest;
    float least = std::numeric_limits<float>::max();
    for (std::size_t item = 0; item < bench_.count(); ++item) {
        const float away = length_of(camera_.to_screen(bench_.place_of(item)) - ImGui::GetMousePos());
        const float size = bench_.on_nebulae() ? in_squares(bench_.map().nebulae[item].radius) * camera_.zoom()
                                               : star_radius(camera_.zoom());
        if (away > size + 4 || away >= least) continue;
        least = away;
        nearest = item;
    }
    return nearest;
}

bool EditorCanvas::pointer_on_rim() const {
    if (!bench_.on_nebulae() || !bench_.selected || !is_pointer_on_canvas()) return false;
    const Nebula& nebula = bench_.map().nebulae[*bench_.selected];
    const float radius = in_squares(nebula.radius) * camera_.zoom();
    const float away = length_of(camera_.to_screen(nebula.centre) - ImGui::GetMousePos());
    return away > radius / 2 && std::abs(away - radius) < 8;
}

void EditorCanvas::add_item(Vec squares) {
    bench_.draft.begin_step();
    bench_.add(on_grid(squares));
    if (bench_.selected) context_.play(Sound::select);
    if (!bench_.selected && bench_.on_nebulae() && bench_.count() == max_nebulae) {
        context_.complain(fmt::format("A map may have at most {} nebulae.", max_nebulae));
    }
}

void EditorCanvas::remove_item(std::size_t item) {
    bench_.draft.begin_step();
    bench_.remove(item);
    context_.play(Sound::undo);
}

void EditorCanvas::follow_pointer() {
    const std::optional<std::size_t> item = pointer_on_rim() ? bench_.selected : item_under_pointer();
    const Vec pointer = camera_.to_squares(ImGui::GetMousePos());
    if (item && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        sizing_ = pointer_on_rim();
        grip_ = in_squares(bench_.place_of(*item)) - pointer;
        bench_.selected = item;
        bench_.draft.begin_step();
        dragging_ = true;
    }
    if (dragging_ && bench_.selected && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        if (sizing_) {
            bench_.resize_nebula(on_grid({length_of(pointer - in_squares(bench_.place_of(*bench_.selected))), 0}).x);
        } else {
            bench_.move(*bench_.selected, on_grid(pointer + grip_));
        }
    }
    if (!dragging_ && clicked_map(ImGuiMouseButton_Left)) add_item(pointer);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) dragging_ = false;
    if (item && clicked_map(ImGuiMouseButton_Right)) remove_item(*item);
}

void EditorCanvas::follow_keys() {
    Commands& keys = context_.commands;
    MapDraft& draft = bench_.draft;
    if (!dragging_ && !ImGui::IsAnyItemActive() && !ui::typing()) draft.begin_step();
    const std::optional<std::size_t> held = bench_.selected;
    if (keys.pressed(Command::editor_add)) add_item(camera_.to_squares(camera_.window().centre()));
    if (keys.pressed(Command::editor_next) && bench_.count() > 0) {
        choose(bench_.selected ? (*bench_.selected + 1) % bench_.count() : 0);
    }
    // Or the pointer would carry off the new one.
    if (bench_.selected != held) dragging_ = false;
    if (!bench_.selected) return;
    const std::size_t item = *bench_.selected;
    const Point place = bench_.place_of(item);
    const Point way{keys.pressed(Command::cursor_right) - keys.pressed(Command::cursor_left),
                    keys.pressed(Command::cursor_down) - keys.pressed(Command::cursor_up)};
    if (way != Point{}) bench_.move(item, {place.x + way.x * grid_step, place.y + way.y * grid_step});
    if (keys.pressed(Command::remove)) return remove_item(item);
    if (bench_.on_nebulae()) return;
    if (keys.pressed(Command::editor_colour)) {
        draft.recolour(item, static_cast<Colour>((index(bench_.map().stars[item].colour) + 1) % colour_names.size()));
    }
    if (keys.pressed(Command::editor_home)) draft.toggle_home(item);
}

void EditorCanvas::draw_nebulae() const {
    for (const Nebula& nebula : bench_.map().nebulae)
        draw_nebula_edge(camera_, nebula, bench_.on_nebulae() ? 0.9F : 0.35F);
    if (!bench_.on_nebulae() || !bench_.selected) return;
    const Nebula& nebula = bench_.map().nebulae[*bench_.selected];
    const Vec centre = camera_.to_screen(nebula.centre);
    const float radius = in_squares(nebula.radius) * camera_.zoom();
    draw_arc(centre, radius, 0, full_circle, ui::ink::white, pointer_on_rim() ? 3 : 1.4F);
    for (int handle = 0; handle < 4; ++handle) {
        ui::background().AddCircleFilled(centre + at_angle(full_circle * handle / 4) * radius, 4.5F, ui::ink::white);
    }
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
    if (!bench_.selected_star()) return;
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
    if (!is_pointer_on_canvas() || ImGui::IsAnyMouseDown() || item_under_pointer() || pointer_on_rim()) return;
    const Point place = on_grid(camera_.to_squares(ImGui::GetMousePos()));
    if (!bench_.map().outline.contains(place)) return;
    for (const Point image : bench_.draft.images(place)) {
        if (bench_.on_nebulae()) {
            draw_nebula_edge(camera_, {image, bench_.nebula_radius}, 0.6F);
        } else {
            bench_.suns.draw(ui::background(), camera_.to_screen(image), star_radius(camera_.zoom()), bench_.colour,
                             0.4F);
        }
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
        if (star.landmark == Landmark::gate) draw_gate(centre, radius, "");
        bench_.suns.draw(canvas, centre, radius, star.colour);
        draw_find(labels_, centre, radius, body_of(star).find);
        labels_.take(around(centre, radius * 0.8F));
    }
    for (const MapStar& star : stars) {
        const Vec centre = camera_.to_screen(star.position);
        if (!ui::screen().contains(centre)) continue;
        if (star.home) {
            draw_arc(centre, radius, 0, full_circle, ui::seat_ink(star.home), 1.8F);
            ui::draw_emblem(canvas, centre + Vec{radius, -radius}, 5, *star.home, ui::seat_ink(star.home));
        }
        const bool selected = bench_.selected_star() && &star == &stars[*bench_.selected];
        if (const auto box = labels_.place(around(centre, reach_of(body_of(star), radius) + (selected ? 8 : 0)),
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
    if (const auto chosen = bench_.selected_star()) {
        draw_broken_ring(camera_.to_screen(stars[*chosen].position), reach_of(body_of(stars[*chosen]), radius) + 7, 4,
                         0.7F, ui::ink::white, 1.8F);
    }
}

}  // namespace brawl::client
