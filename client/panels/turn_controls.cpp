#include "client/panels/turn_controls.hpp"

#include "client/panels/officers_bar.hpp"
#include "client/panels/panels.hpp"
#include "client/session/words/dates.hpp"
#include "client/ui/control_list.hpp"

namespace brawl::client {
namespace {

std::string waiting_text(const std::vector<std::string>& names) {
    if (names.size() == 1) return fmt::format("Waiting for {}", names[0]);
    if (names.size() == 2) return fmt::format("Waiting for {} and {}", names[0], names[1]);
    return fmt::format("Waiting for {} and {} more", names[0], names.size() - 1);
}

/// Given that no one else is awaited. A lone player against AI keeps no one waiting.
bool is_last_to_plan(const GameScreen& game) {
    const MatchState& state = game.state();
    if (!state.can_order() || state.ready) return false;
    for (std::size_t seat = 0; seat < state.seats.size(); ++seat) {
        if (static_cast<SeatId>(seat) != game.view().seat && state.seats[seat].status == SeatStatus::ready) {
            return true;
        }
    }
    return false;
}

void right_note(const std::string& words, Ink colour) {
    const Rect line = ui::reserve({0, 16});
    ui::draw_text(ui::canvas(), line.at(anchor::top_right), ui::fitted(words, Font::small, line.size().x), Font::small,
                  colour, anchor::top_right);
    ui::list_control("turn note", line, ui::Listed::text, words);
    ui::gap(-3);
}

void draw_turn_status(const GameScreen& game) {
    const MatchState& state = game.state();
    if (const std::vector<std::string> awaited = game.control.awaited(); !awaited.empty()) {
        right_note(waiting_text(awaited), ink::muted);
    } else if (is_last_to_plan(game)) {
        right_note("Everyone else is ready", ink::text);
    } else if (state.held_until) {
        right_note("A stand-in plays, so the next turn", ink::text);
        right_note("comes " + date_text(*state.held_until, date_now()), ink::text);
    }
    if (!state.refusal.empty()) return right_note("Not saved: " + state.refusal, ink::danger);
    if (!game.control.can_order()) return;
    if (const int unspent = research_to_choose(game.view(), game.orders()); unspent > 0 && !ui::cramped()) {
        right_note(plural(unspent, "{} step of research is unspent", "{} steps of research are unspent"), ink::warning);
    }
    const auto count = static_cast<std::int64_t>(game.planner().order_count());
    if (count == 0) return;
    if (!state.connected) {
        return right_note(plural(count, "{} order kept while reconnecting", "{} orders kept while reconnecting"),
                          ink::warning);
    }
    if (ui::cramped()) return;
    const std::string undo = game.planner().draft().can_undo() && !game.key(Command::undo).empty()
                                 ? fmt::format(" · {} undoes", game.key(Command::undo))
                                 : "";
    const std::string progress = state.saved ? plural(count, "{} order saved", "{} orders saved")
                                             : plural(count, "Saving {} order", "Saving {} orders");
    right_note(progress + undo, ink::muted);
}

void draw_shortcuts(GameScreen& game) {
    GameController& control = game.control;
    const float half = ui::share_of_room(2);
    const std::size_t idle = game.planner().idle().size();
    const std::string idle_tip = game.with_key("The next star whose ships have no orders", Command::next_idle);
    if (ui::stepping(ui::button(
            fmt::format("Next idle · {}", idle),
            {.size = {half, 28}, .enabled = idle > 0, .font = Font::label, .tip = idle_tip, .id = "idle"}))) {
        control.go_to_next_idle();
    }
    ui::same_line();
    const std::string play_tip = game.with_key(
        "End turns until something needs you: a threat, a battle, an arrival or a star to take", Command::play_on);
    const bool playing_on = control.playing_on();
    if (ui::button(playing_on ? "Stop" : "Play on", {.look = playing_on ? ui::Look::chosen : ui::Look::normal,
                                                     .size = {half, 28},
                                                     .font = Font::label,
                                                     .tip = play_tip,
                                                     .id = "play on"})) {
        control.toggle_play_on();
    }
}

std::string_view onlooker_text(const GameScreen& game) {
    if (game.orders().resign) return "You resign when this turn resolves";
    if (game.state().borrowed_view) return "Watching through a player’s eyes";
    return game.view().seat ? "You are out, and watching" : "Watching";
}

}  // namespace

std::string TurnControls::count_down(GameScreen& game) {
    const MatchState& state = game.state();
    if (!state.deadline) return state.paused ? "paused" : "";
    const double left =
        std::max(0.0, std::chrono::duration<double>(*state.deadline - std::chrono::steady_clock::now()).count());
    const auto seconds = static_cast<std::int64_t>(std::ceil(left));
    if (std::exchange(seconds_left_, seconds) != seconds && seconds <= 5 && !state.ready) {
        game.context.play(Sound::tick);
    }
    if (seconds > 0) ui::request_frame_in(std::fmod(left, seconds > 3600 ? 60 : 1) + 0.01);
    return clock_text(seconds) + " left";
}

void TurnControls::draw_clock(GameScreen& game) {
    ui::draw_text(ui::background(), ui::screen().at(anchor::top_right) + Vec{-24, 18}, count_down(game), Font::strong,
                  ink::text, anchor::top_right);
}

float TurnControls::frame(GameScreen& game) {
    Commands& commands = game.context.commands;
    const ui::Panel panel("turn", {.at = ui::screen().max - Vec{screen_margin - 4, screen_margin - 4},
                                   .pivot = anchor::bottom_right,
                                   .size = {right_column_width() + 8, 0},
                                   .padding = {4, 4},
                                   .framed = false});
    // So that the map's labels do not show between the buttons.
    ui::draw_box(ui::background(), panel.box(), ink::space, 0, 10);
    const std::string clock = count_down(game);
    if (!game.control.can_order()) {
        if (!game.view().outcome) {
            draw_turn_status(game);
            right_note(fmt::format("{}{}{}", onlooker_text(game), clock.empty() ? "" : " · ", clock), ink::muted);
        } else if (ui::button("Results", {.look = ui::Look::primary, .size = {0, 48}}) ||
                   commands.pressed(Command::end_turn)) {
            game.context.wanted_overlay = Overlay::results;
        }
        return panel.box().min.y;
    }
    draw_turn_status(game);
    ui::gap(2);
    if (!ui::cramped() && !game.state().officers_off) {
        draw_officers(game);
        ui::gap(-2);
    }
    draw_shortcuts(game);
    if (ui::cramped()) ui::gap(-4);
    draw_end_turn(game, clock);
    ui::keep_uncovered();
    return panel.box().min.y;
}

void TurnControls::draw_end_turn(GameScreen& game, const std::string& clock) const {
    using Action = GameController::TurnAction;
    static constexpr std::array<std::string_view, 5> labels{"End turn", "Choose research", "Ready", "Playing on",
                                                            "Choose a card"};
    const Action action = game.control.turn_action();
    const bool waits = action == Action::take_back || action == Action::stop_playing_on;
    const bool hurry = game.state().deadline && seconds_left_ <= 10;
    std::string detail = game.key(Command::end_turn);
    if (detail.empty()) detail = "A click";
    if (action == Action::take_back) detail = fmt::format("{} takes it back", detail);
    if (action == Action::stop_playing_on) detail = fmt::format("{} stops", detail);
    if (!clock.empty()) detail += " · " + clock;
    if (ui::button(labels[index(action)], {.look = waits   ? ui::Look::chosen
                                                   : hurry ? ui::Look::danger
                                                           : ui::Look::primary,
                                           .size = {0, ui::cramped() ? 44.0F : 64.0F},
                                           .font = ui::cramped() ? Font::strong : Font::heading,
                                           .detail = detail,
                                           .id = "end turn"})) {
        game.control.end_turn();
    }
}

}  // namespace brawl::client
