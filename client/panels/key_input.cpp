#include "client/panels/key_input.hpp"

#include "client/panels/panels.hpp"
#include "client/panels/pointer_input.hpp"

namespace brawl::client {
namespace {

/// The star with the lowest cost, among those that have one.
template <class Cost>
std::optional<StarId> cheapest_star(const View& view, Vec from, Cost cost_of_star) {
    std::optional<StarId> best;
    float lowest = 0;
    for (const StarView& star : view.stars) {
        const std::optional<float> cost = cost_of_star(star, in_squares(star.position) - from);
        if (!cost || (best && *cost >= lowest)) continue;
        lowest = *cost;
        best = star.id;
    }
    return best;
}

void put_cursor(Board& board, std::optional<StarId> star) {
    board.by_keys = true;
    if (!star) return;
    board.cursor = star;
    board.cursor_place = in_squares(board.view().stars[*star].position);
    board.map.camera.reveal(board.cursor_place);
    if (board.tool == Tool::select && !board.selection.gathering) board.select_star(*star);
}

void move_cursor(Board& board, Vec way) {
    const View& view = board.view();
    if (board.tool == Tool::sentry) {
        board.by_keys = true;
        board.cursor_place = board.cursor_place + way;
        return board.map.camera.reveal(board.cursor_place);
    }
    if (!board.cursor && view.stars.contains(view.home) && view.seat) return put_cursor(board, view.home);
    const Camera& camera = board.map.camera;
    const Vec from =
        board.cursor ? in_squares(view.stars[*board.cursor].position) : camera.to_squares(camera.window().centre());
    put_cursor(board, cheapest_star(view, from, [&](const StarView& star, Vec offset) -> std::optional<float> {
                   const float aside = std::abs(dot(offset, sideways(way)));
                   if (star.id == board.cursor || dot(offset, way) < aside * 0.35F) return std::nullopt;
                   return length_of(offset) + aside;
               }));
}

/// The cursor starts on the nearest star that the tool could be meant for.
void aim_with(Board& board, Tool tool) {
    const bool cursor_is_away =
        board.by_keys && board.cursor && std::ranges::count(board.selection.stars, *board.cursor) == 0;
    board.take_tool(tool);
    if (board.tool != tool || cursor_is_away) return;
    const View& view = board.view();
    const Vec from = in_squares(view.stars[board.selection.stars.front()].position);
    put_cursor(board, cheapest_star(view, from, [&](const StarView& star, Vec offset) -> std::optional<float> {
                   if (std::ranges::count(board.selection.stars, star.id) > 0) return std::nullopt;
                   const bool suits = tool == Tool::send ? is_hostile(view, star.owner) && in_range(view, star.position)
                                                         : board.owns(star.id);
                   const bool claimed =
                       std::ranges::count(board.planner.moves(), star.id, &Move::to) +
                           std::ranges::count(view.fleets, std::optional(star.id), &FleetView::target) >
                       0;
                   return length_of(offset) + (suits ? 0 : 2000) + (claimed && tool == Tool::send ? 1000 : 0);
               }));
}

/// Goes round the fleets, then the sentries.
void select_next_fleet(Board& board) {
    const View& view = board.view();
    const Selection& now = board.selection;
    const std::size_t fleets = view.fleets.size();
    if (fleets + view.sentries.size() == 0) return board.context.notify("No fleets are in sight");
    std::size_t next = 0;
    if (now.fleet) next = std::ranges::find(view.fleets, now.fleet->id, &FleetView::id) - view.fleets.begin() + 1;
    if (now.sentry) {
        next = fleets + (std::ranges::find(view.sentries, *now.sentry, &SentryView::id) - view.sentries.begin()) + 1;
    }
    next %= fleets + view.sentries.size();
    board.select(next < fleets ? Selection{.fleet = view.fleets[next]}
                               : Selection{.sentry = view.sentries[next - fleets].id});
    board.map.camera.reveal(
        in_squares(next < fleets ? view.fleets[next].position : view.sentries[next - fleets].place));
}

void select_next_launch(Board& board) {
    const std::vector<Move>& moves = board.planner.moves();
    if (moves.empty()) return board.context.notify("No launches are ordered");
    board.select({.move = board.selection.move ? (*board.selection.move + 1) % moves.size() : 0});
    board.map.camera.reveal(in_squares(board.view().stars[moves[*board.selection.move].from].position));
}

void gather_cursor_star(Board& board) {
    if (!board.cursor) return;
    const bool begins = !board.selection.gathering && std::ranges::count(board.sources(), *board.cursor) > 0;
    if (!begins) board.toggle_star(*board.cursor);
    board.selection.gathering = !board.sources().empty();
    board.by_keys = true;
}

void shift_production(Board& board, int percent) {
    for (const StarId star : board.sources()) {
        if (board.view().stars[star].body.job != Job::shipyard) continue;
        Split split = board.planner.empire().holdings[star].split;
        split.attack = std::clamp(split.attack + percent, 0, 100 - split.gold);
        return set_splits(board, board.sources(), split);
    }
}

void read_sending_commands(Board& board, Commands& commands) {
    Sending& sending = board.sending;
    if (commands.pressed(Command::send_all)) sending.amount = {Amount::Mode::all};
    if (commands.pressed(Command::send_half)) sending.amount = {Amount::Mode::half};
    if (commands.pressed(Command::send_enough)) sending.amount = {Amount::Mode::enough};
    if (commands.pressed(Command::send_more)) board.change_amount(1);
    if (commands.pressed(Command::send_fewer)) board.change_amount(-1);
    if (commands.pressed(Command::delay_more)) sending.delay = std::min(max_delay, sending.delay + 1);
    if (commands.pressed(Command::delay_less)) sending.delay = std::max(0, sending.delay - 1);
    if (commands.pressed(Command::together)) sending.together = !sending.together;
    if (commands.pressed(Command::build_attack)) shift_production(board, 10);
    if (commands.pressed(Command::build_defence)) shift_production(board, -10);
    if (commands.pressed(Command::empire_rally)) board.toggle_empire_rally(board.selection.stars.back());
}

void read_order_commands(Board& board, Commands& commands) {
    const bool has_tool = board.tool != Tool::select;
    if (has_tool && (commands.pressed(Command::confirm) || commands.pressed(Command::end_turn) ||
                     (board.tool == Tool::send && commands.pressed(Command::send)))) {
        const Vec place = board.by_keys ? board.cursor_place : board.map.camera.to_squares(ImGui::GetMousePos());
        return use_tool(board, board.prospect ? board.prospect->target : board.cursor, place);
    }
    // The confirm key starts no order of its own: it also pages through battles, where one press too many is common.
    if (commands.pressed(Command::send)) aim_with(board, Tool::send);
    if (commands.pressed(Command::rally)) aim_with(board, Tool::rally);
    if (commands.pressed(Command::undo)) board.undo();
    if (commands.pressed(Command::redo)) board.redo();
    if (commands.pressed(Command::next_idle)) go_to_next_idle(board);
    if (commands.pressed(Command::next_order)) select_next_launch(board);
    if (commands.pressed(Command::add_star)) gather_cursor_star(board);
    if (commands.pressed(Command::garrisons)) board.order([](Orders& all) { all.buy_garrisons = !all.buy_garrisons; });
    if (board.rules().defences.enabled && commands.pressed(Command::sentry)) board.take_tool(Tool::sentry);
    if (commands.pressed(Command::select_all)) {
        Selection all{.gathering = true};
        for (const Holding& holding : board.view().empire.holdings) all.stars.push_back(holding.id);
        board.select(std::move(all));
    }
    if (!board.sources().empty()) read_sending_commands(board, commands);
}

}  // namespace

void read_map_commands(Board& board) {
    Commands& commands = board.context.commands;
    const View& view = board.view();
    if (commands.pressed(Command::cursor_left)) move_cursor(board, {-1, 0});
    if (commands.pressed(Command::cursor_right)) move_cursor(board, {1, 0});
    if (commands.pressed(Command::cursor_up)) move_cursor(board, {0, -1});
    if (commands.pressed(Command::cursor_down)) move_cursor(board, {0, 1});
    if (commands.pressed(Command::zoom_to_fit)) board.map.fit_known_stars();
    if (commands.pressed(Command::next_fleet)) select_next_fleet(board);
    if (commands.pressed(Command::focus_panels)) board.in_panels = !board.in_panels;
    if (!view.seat) return;
    if (commands.pressed(Command::go_home)) board.go_to(view.home);
    if (commands.pressed(Command::ping)) {
        const bool at_cursor = board.cursor && (board.by_keys || ui::pointer_taken() || !ImGui::IsMousePosValid());
        const Vec pointer = ImGui::IsMousePosValid() ? ImGui::GetMousePos() : board.map.camera.window().centre();
        board.ping(at_cursor ? view.stars[*board.cursor].position : to_point(board.map.camera.to_squares(pointer)));
    }
    if (board.planner.can_order()) read_order_commands(board, commands);
}

void go_to_next_idle(Board& board) {
    const std::vector<IdleStack>& idle = board.planner.idle();
    if (idle.empty()) return board.context.notify("No ships are idle");
    const std::vector<StarId>& selected = board.selection.stars;
    const auto here = selected.size() == 1 ? std::ranges::find(idle, selected.front(), &IdleStack::star) : idle.end();
    const StarId next = (here == idle.end() || here + 1 == idle.end() ? idle.front() : here[1]).star;
    board.select_star(next);
    board.by_keys = true;
    board.map.camera.reveal(in_squares(board.view().stars[next].position));
}

std::string tool_hint(const Board& board) {
    const std::string how =
        fmt::format("click, or arrows and {} · {} cancels", board.key(Command::confirm), board.key(Command::back));
    switch (board.tool) {
        case Tool::send: return "Choose the target: " + how;
        case Tool::rally: return "Choose the star for new ships: " + how;
        case Tool::sentry: return "Place the sentry within range: " + how;
        case Tool::ping: return "Choose the place to ping: " + how;
        case Tool::select: break;
    }
    if (board.in_panels) {
        return fmt::format("Tab and arrows move, Space presses · {} returns to the map", board.key(Command::back));
    }
    if (!board.selection.gathering) return {};
    return fmt::format("Arrows move, {} adds a star, {} aims", board.key(Command::add_star), board.key(Command::send));
}

}  // namespace brawl::client
