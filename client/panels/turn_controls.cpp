#include "client/panels/turn_controls.hpp"

#include "client/panels/key_input.hpp"
#include "client/panels/panels.hpp"
#include "client/session/planning/order_list.hpp"

namespace brawl::client {
namespace {

/// Long enough to follow the fleets, and to stop.
constexpr double seconds_a_quiet_turn = 0.45;
/// A second press this soon is a bounce, not a change of mind.
constexpr double bounce_seconds = 0.6;

std::string waiting_text(const Board& board) {
    const MatchState& state = board.match.state();
    std::vector<std::string> names;
    for (std::size_t seat = 0; seat < state.seats.size(); ++seat) {
        const SeatStatus status = state.seats[seat].status;
        const bool awaited = status == SeatStatus::planning || status == SeatStatus::away;
        if (awaited && static_cast<SeatId>(seat) != board.view().seat) names.push_back(state.seats[seat].name);
    }
    if (names.size() > 2) return fmt::format("{} and {} more", names[0], names.size() - 1);
    return names.empty() ? "" : names.size() == 1 ? names[0] : names[0] + " and " + names[1];
}

/// Given that no one else is awaited. A lone player against AI keeps no one waiting.
bool is_last_to_plan(const Board& board) {
    const MatchState& state = board.match.state();
    if (!state.can_order() || state.ready) return false;
    for (std::size_t seat = 0; seat < state.seats.size(); ++seat) {
        if (static_cast<SeatId>(seat) != board.view().seat && state.seats[seat].status == SeatStatus::ready) {
            return true;
        }
    }
    return false;
}

void right_note(const std::string& words, Ink colour) {
    const Rect line = ui::reserve({0, 16});
    ui::draw_text(ui::canvas(), line.at(anchor::top_right), ui::fitted(words, Font::small, line.size().x), Font::small,
                  colour, anchor::top_right);
    ui::gap(-3);
}

void draw_turn_status(const Board& board) {
    const MatchState& state = board.match.state();
    if (const std::string waiting = waiting_text(board); !waiting.empty()) {
        right_note("Waiting for " + waiting, ink::muted);
    } else if (is_last_to_plan(board)) {
        right_note("Everyone else is ready", ink::text);
    }
    if (!state.refusal.empty()) return right_note("Not saved: " + state.refusal, ink::danger);
    const auto count = std::ssize(list_orders(board.view(), board.orders(), board.names));
    if (count == 0) return;
    if (!state.connected) return right_note(counted(count, "order") + " kept while reconnecting", ink::warning);
    if (ui::cramped()) return;
    const std::string undo =
        board.planner.draft().can_undo() ? fmt::format(" · {} undoes", board.key(Command::undo)) : "";
    right_note(fmt::format("{} {}{}", counted(count, "order"), state.saved ? "saved" : "saving", undo), ink::muted);
}

}  // namespace

void TurnControls::turn_began(Board& board, const View& before) {
    turn_began_at_ = ui::now();
    if (!playing_on_) return;
    const View& view = board.view();
    if (const auto reason = needs_player(before, {}, view)) return stop_because(board, *reason);
    if (++quiet_turns_ >= most_quiet_turns) stop_because(board, counted(quiet_turns_, "quiet turn") + " have passed");
}

void TurnControls::stop_because(Board& board, const std::string& reason) {
    playing_on_ = false;
    board.context.notify(reason);
}

void TurnControls::toggle_play_on(Board& board) {
    playing_on_ = !playing_on_;
    quiet_turns_ = 0;
    openings_.reset();
    board.context.settings.prompts_done.insert("play_on");
    board.context.play(Sound::click);
}

void TurnControls::play_on(Board& board) {
    if (!playing_on_ || board.match.state().ready) return;
    ui::request_frame_in(0.03);
    if (ui::now() >= turn_began_at_ + seconds_a_quiet_turn) board.match.send_orders(board.orders(), true);
}

void TurnControls::toggle_ready(Board& board) {
    const bool ready = board.match.state().ready;
    if (ready && ui::now() < ended_at_ + bounce_seconds) return;
    playing_on_ = false;
    ended_at_ = ui::now();
    board.match.send_orders(board.orders(), !ready);
    board.context.play(ready ? Sound::undo : Sound::end_turn);
}

std::string TurnControls::count_down(Board& board) {
    const MatchState& state = board.match.state();
    if (!state.deadline) return state.paused ? "paused" : "";
    const double left =
        std::max(0.0, std::chrono::duration<double>(*state.deadline - std::chrono::steady_clock::now()).count());
    const auto seconds = static_cast<std::int64_t>(std::ceil(left));
    if (std::exchange(seconds_left_, seconds) != seconds && seconds <= 5 && !state.ready) {
        board.context.play(Sound::tick);
    }
    if (seconds > 0) ui::request_frame_in(std::fmod(left, seconds > 3600 ? 60 : 1) + 0.01);
    return clock_text(seconds) + " left";
}

void TurnControls::draw_clock(Board& board) {
    ui::draw_text(ui::background(), ui::screen().at(anchor::top_right) + Vec{-24, 18}, count_down(board), Font::strong,
                  ink::text, anchor::top_right);
}

float TurnControls::frame(Board& board) {
    Commands& commands = board.context.commands;
    const ui::Panel panel("turn", {.at = ui::screen().max - Vec{screen_margin - 4, screen_margin - 4},
                                   .pivot = anchor::bottom_right,
                                   .size = {right_column_width() + 8, 0},
                                   .padding = {4, 4},
                                   .framed = false});
    const std::string clock = count_down(board);
    if (!board.planner.can_order()) {
        if (!board.view().outcome) {
            draw_turn_status(board);
            right_note(
                (board.view().seat ? "You are out, and watching" : "Watching") + (clock.empty() ? "" : " · " + clock),
                ink::muted);
        } else if (ui::button("Results", {.look = ui::Look::primary, .size = {0, 48}}) ||
                   commands.pressed(Command::end_turn)) {
            board.context.wanted_overlay = Overlay::results;
        }
        return panel.box().min.y;
    }
    play_on(board);
    draw_turn_status(board);
    ui::gap(2);
    draw_shortcuts(board);
    if (ui::cramped()) ui::gap(-4);
    draw_end_turn(board, clock);
    return panel.box().min.y;
}

void TurnControls::draw_shortcuts(Board& board) {
    const float half = ui::share_of_room(2);
    const std::size_t idle = board.planner.idle().size();
    const std::string idle_tip = board.with_key("The next star whose ships have no orders", Command::next_idle);
    if (ui::button(fmt::format("Next idle · {}", idle),
                   {.size = {half, 28}, .enabled = idle > 0, .font = Font::label, .tip = idle_tip, .id = "idle"})) {
        go_to_next_idle(board);
    }
    ui::same_line();
    const std::string play_tip = board.with_key(
        "End turns until something needs you: a threat, a battle, an arrival or a star to take", Command::play_on);
    const bool play_clicked =
        ui::button(playing_on_ ? "Stop" : "Play on", {.look = playing_on_ ? ui::Look::chosen : ui::Look::normal,
                                                      .size = {half, 28},
                                                      .font = Font::label,
                                                      .tip = play_tip,
                                                      .id = "play on"});
    if (play_clicked || board.context.commands.pressed(Command::play_on)) toggle_play_on(board);
}

void TurnControls::draw_end_turn(Board& board, const std::string& clock) {
    const MatchState& state = board.match.state();

    // The turn of a lone player resolves at once, and its button should not flicker meanwhile.
    const bool waits = state.ready && (!waiting_text(board).empty() || state.paused || !state.connected);
    const bool hurry = state.deadline && seconds_left_ <= 10;
    const std::string detail =
        board.key(Command::end_turn) + (waits ? " takes it back" : "") + (clock.empty() ? "" : " · " + clock);
    const bool clicked = ui::button(playing_on_ ? "Playing on"
                                    : waits     ? "Ready"
                                                : "End turn",
                                    {.look = waits || playing_on_ ? ui::Look::chosen
                                             : hurry              ? ui::Look::danger
                                                                  : ui::Look::primary,
                                     .size = {0, ui::cramped() ? 44.0F : 64.0F},
                                     .font = ui::cramped() ? Font::strong : Font::heading,
                                     .detail = detail,
                                     .id = "end turn"});
    if ((clicked || board.context.commands.pressed(Command::end_turn)) && !stop()) toggle_ready(board);
}

}  // namespace brawl::client
