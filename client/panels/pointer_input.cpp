#include "client/panels/pointer_input.hpp"

#include "client/panels/panels.hpp"

namespace brawl::client {
namespace {

/// How far from a star's ring an aim still finds it.
constexpr float aim_slack = 22;

Vec press_place() {
    return ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left];
}

std::vector<StarId> stars_in_box(const GameScreen& game) {
    const Rect box = spanning(press_place(), ImGui::GetMousePos());
    std::vector<StarId> stars;
    for (const StarView& star : game.view().stars) {
        if (std::ranges::any_of(game.map.places_of(star.id), [&](Vec at) { return box.contains(at); }))
            stars.push_back(star.id);
    }
    return stars;
}

PointerTarget target_of(const GameScreen& game, const Pick& hovered) {
    const ImGuiIO& io = ImGui::GetIO();
    const std::optional<FleetView>& selected = game.selection().fleet;
    return {.place = to_point(game.map.camera.to_squares(io.MousePos)),
            .star = hovered.star,
            .nearest_star = game.map.star_near(io.MousePos, aim_slack),
            .fleet = selected && hovered.fleet ? game.map.pick(io.MousePos, selected->id).fleet : hovered.fleet,
            .sentry = hovered.sentry,
            .move = hovered.tag,
            .adds = io.KeyShift || io.KeyCtrl,
            .pings = io.KeyAlt};
}

}  // namespace

Pick read_pointer(GameScreen& game) {
    GameController& control = game.control;
    ImGuiIO& io = ImGui::GetIO();
    const bool dialog_over_map = ui::keyboard_taken() && control.focus() != KeyboardFocus::chat;
    if (ui::window_lost_focus() || dialog_over_map) control.cancel_drag();
    if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0 || ImGui::IsAnyMouseDown()) control.pointer_used();
    // A drag's own panel may open over its target.
    const bool on_map = (!ui::pointer_taken() || control.drag() == Drag::aim) && ImGui::IsMousePosValid();
    Pick hovered = on_map ? game.map.pick(io.MousePos) : Pick{};
    // Labels are those of the last frame drawn, whose view may have been another.
    if (hovered.star && !game.view().stars.contains(*hovered.star)) hovered = {};
    if (on_map && hovered == Pick{}) hovered.tag = move_at(game, io.MousePos);
    control.point_at(on_map ? target_of(game, hovered) : PointerTarget{});

    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        control.end_gesture();
        control.press();
    }
    control.move_pressed(length_of(io.MousePos - press_place()));
    if (control.drag() == Drag::aim && io.MouseWheel != 0) {
        control.change_amount(std::exchange(io.MouseWheel, 0.0F) > 0 ? 1 : -1);
    }
    steer(game.map.camera, game.context.commands, control.drag() == Drag::pan);
    if (control.drag() != Drag::none && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        control.release(control.drag() == Drag::box ? stars_in_box(game) : std::vector<StarId>{});
    }
    if (!ui::window_lost_focus() && clicked_map(ImGuiMouseButton_Right)) control.right_click();
    return control.cursor().leads ? Pick{} : hovered;
}

void draw_gesture(GameScreen& game) {
    GameController& control = game.control;
    const StarMap& map = game.map;
    const Cursor& cursor = control.cursor();
    const Vec pointer = ImGui::GetMousePos();
    if (control.drag() == Drag::box) ui::draw_box(ui::background(), spanning(press_place(), pointer), 0, ink::white, 2);
    if (!cursor.leads && !ImGui::IsMousePosValid()) return;
    if (control.tool() == Tool::sentry) {
        const Vec place = cursor.leads ? map.camera.to_screen(cursor.place) : pointer;
        const Point point = to_point(map.camera.to_squares(place));
        const Ink colour =
            in_range(game.view(), point) && game.view().outline.contains(point) ? ink::white : ink::danger;
        draw_broken_ring(place, 8, 6, 0.5F, colour, 1.5F);
        draw_broken_ring(place, game.rules().defences.sentry_scan * map.camera.zoom(), 48, 0.5F,
                         ui::faded(colour, 0.6F), 1.2F);
    }
    if (const Prospect* prospect = control.prospect()) return draw_aim_lines(game, *prospect);
    if (control.drag() != Drag::aim && control.tool() != Tool::send && control.tool() != Tool::rally) return;
    const Vec end = cursor.leads && cursor.star ? map.place_of(*cursor.star) : pointer;
    const std::vector<StarId>& sources = control.sources();
    for (std::size_t place = 0; place < sources.size(); ++place) {
        if (!gets_a_line(place, sources.size())) continue;
        // A gate sends from whichever of its ends is nearer.
        const Vec start =
            std::ranges::min(map.places_of(sources[place]), {}, [&](Vec at) { return length_of(at - end); });
        draw_dashes(start, end, ui::faded(ink::white, 0.6F), {.dash = 3, .gap = 5, .width = 2});
    }
}

}  // namespace brawl::client
