#include "client/panels/pointer_input.hpp"

#include "client/map/descriptions.hpp"
#include "client/panels/panels.hpp"

namespace brawl::client {
namespace {

/// How far from a star's ring an aim still finds it.
constexpr float aim_slack = 22;

Vec press_place() {
    return ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left];
}

bool adds_to_selection() {
    return ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
}

void select_in_box(Board& board, Rect box) {
    std::vector<StarId> stars = board.sources();
    for (const Holding& holding : board.view().empire.holdings) {
        if (box.contains(board.map.place_of(holding.id)) && std::ranges::count(stars, holding.id) == 0) {
            stars.push_back(holding.id);
        }
    }
    board.select({.stars = std::move(stars)});
}

}  // namespace

void use_tool(Board& board, std::optional<StarId> star, Vec squares) {
    if (board.tool == Tool::sentry) return board.place_sentry(to_point(squares));
    if (board.tool == Tool::ping) return board.ping(to_point(squares));
    if (!star) return board.take_tool(Tool::select);
    if (board.tool == Tool::rally) return board.rally_at(*star);
    board.send_to(*star);
}

void PointerInput::read(Board& board) {
    ImGuiIO& io = ImGui::GetIO();
    if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0 || ImGui::IsAnyMouseDown()) board.by_keys = false;
    const bool on_map = !ui::pointer_taken() && ImGui::IsMousePosValid() && !board.by_keys;
    hovered_ = on_map ? board.map.pick(io.MousePos) : Pick{};
    if (on_map && hovered_ == Pick{}) hovered_.tag = move_at(board, io.MousePos);

    if (on_map && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        drag_ = Drag::undecided;
        pressed_ = hovered_;
    }
    if (drag_ == Drag::undecided && length_of(io.MousePos - press_place()) > 5) begin_drag(board);
    if (drag_ == Drag::aim && io.MouseWheel != 0) board.change_amount(std::exchange(io.MouseWheel, 0.0F) > 0 ? 1 : -1);
    steer(board.map.camera, board.context.commands, drag_ == Drag::pan);
    if (drag_ != Drag::none && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) end_drag(board);
    if (clicked_map(ImGuiMouseButton_Right) && !cancel()) right_click(board);
    if (board.pending_target) board.send_to(*board.pending_target);

    board.prospect.reset();
    if (const auto target = aimed_star(board)) {
        board.prospect = aim(board.view(), board.orders(), board.odds_cache, board.sources(), *target, board.sending);
    }
}

std::optional<StarId> PointerInput::aimed_star(const Board& board) const {
    const std::vector<StarId> sources = board.sources();
    const bool deliberate = drag_ == Drag::aim || board.tool == Tool::send;
    if (sources.empty() || (!deliberate && (board.tool != Tool::select || drag_ != Drag::none))) return std::nullopt;
    std::optional<StarId> target = hovered_.star;
    if (board.by_keys) {
        target = board.cursor;
    } else if (deliberate && !ui::pointer_taken()) {
        target = board.map.star_near(ImGui::GetMousePos(), aim_slack);
    }
    if (!target || (sources.size() == 1 && target == sources.front())) return std::nullopt;
    if (deliberate) return target;
    // Merely pointing at a star shows the aim only where there is something to send.
    const bool selected = std::ranges::count(sources, *target) > 0;
    return selected || ships_available(board.view(), board.orders(), sources).empty() ? std::nullopt : target;
}

void PointerInput::begin_drag(Board& board) {
    drag_ = Drag::pan;
    if (board.tool != Tool::select || !board.planner.can_order()) return;
    if (adds_to_selection()) {
        drag_ = Drag::box;
    } else if (pressed_.star && board.owns(*pressed_.star)) {
        drag_ = Drag::aim;
        if (std::ranges::count(board.selection.stars, *pressed_.star) == 0) board.select_star(*pressed_.star);
    }
}

void PointerInput::end_drag(Board& board) {
    const std::optional<StarId> target = aimed_star(board);
    const Drag drag = std::exchange(drag_, Drag::none);
    if (drag == Drag::undecided) click(board);
    if (drag == Drag::box) select_in_box(board, spanning(press_place(), ImGui::GetMousePos()));
    if (drag == Drag::aim && target && target != pressed_.star) board.send_to(*target);
}

void PointerInput::click(Board& board) const {
    const Vec pointer = ImGui::GetMousePos();
    const Vec squares = board.map.camera.to_squares(pointer);
    board.in_panels = false;
    if (ImGui::GetIO().KeyAlt && board.view().seat) return board.ping(to_point(squares));
    if (board.tool != Tool::select) return use_tool(board, board.map.star_near(pointer, aim_slack), squares);
    if (hovered_.star && adds_to_selection()) return board.toggle_star(*hovered_.star);
    if (hovered_.star) return board.select_star(*hovered_.star);
    const Pick pick = board.selection.fleet ? board.map.pick(pointer, board.selection.fleet->id) : hovered_;
    if (const FleetView* fleet = find_fleet(board.view(), pick.fleet)) return board.select({.fleet = *fleet});
    board.select({.sentry = hovered_.sentry, .move = hovered_.tag});
}

void PointerInput::right_click(Board& board) const {
    if (board.tool != Tool::select && board.tool != Tool::send) return board.take_tool(Tool::select);
    const auto star = hovered_.star ? hovered_.star : board.map.star_near(ImGui::GetMousePos(), aim_slack);
    if (!star || !board.planner.can_order()) return board.take_tool(Tool::select);
    board.send_to(*star);
}

void PointerInput::draw(Board& board) const {
    const StarMap& map = board.map;
    const Vec pointer = ImGui::GetMousePos();
    if (drag_ == Drag::box) ui::draw_box(ui::background(), spanning(press_place(), pointer), 0, ink::white, 2);
    if (!board.by_keys && !ImGui::IsMousePosValid()) return;
    if (board.tool == Tool::sentry) {
        const Vec place = board.by_keys ? map.camera.to_screen(board.cursor_place) : pointer;
        const Point point = to_point(map.camera.to_squares(place));
        const Ink colour =
            in_range(board.view(), point) && board.view().outline.contains(point) ? ink::white : ink::danger;
        draw_broken_ring(place, 8, 6, 0.5F, colour, 1.5F);
        draw_broken_ring(place, board.rules().defences.sentry_scan * map.camera.zoom(), 48, 0.5F,
                         ui::faded(colour, 0.6F), 1.2F);
    }
    if (board.prospect) return draw_aim_lines(board, *board.prospect);
    if (drag_ != Drag::aim && board.tool != Tool::send && board.tool != Tool::rally) return;
    const Vec end = board.by_keys && board.cursor ? map.place_of(*board.cursor) : pointer;
    for (const StarId source : board.sources()) {
        draw_dashes(map.place_of(source), end, ui::faded(ink::white, 0.6F), {.dash = 3, .gap = 5, .width = 2});
    }
}

}  // namespace brawl::client
