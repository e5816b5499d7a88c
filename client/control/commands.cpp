#include "client/control/controller.hpp"
#include "client/control/star_settings.hpp"

// What each of the keyboard's commands does.
namespace brawl::client {
namespace {

/// Whether it changes what is selected or shown, and so what a button that is still down would act on.
bool moves_on(Command command) {
    using enum Command;
    constexpr std::array all{cursor_left, cursor_right, cursor_up,  cursor_down, go_home, next_idle,
                             next_order,  next_fleet,   select_all, add_star,    send,    rally,
                             sentry,      next_spell,   empire,     council,     lore,    designer};
    return std::ranges::count(all, command) > 0;
}

bool changes_a_launch(Command command) {
    using enum Command;
    constexpr std::array all{send_all, send_half, send_enough, send_more, send_fewer, delay_more, delay_less, remove};
    return std::ranges::count(all, command) > 0;
}

}  // namespace

KeyboardFocus GameController::focus() const {
    if (chat_.has_keyboard()) return KeyboardFocus::chat;
    if (frame_.battle_showing) return KeyboardFocus::battle;
    if (dialog_ != GameDialog::none) return KeyboardFocus::dialog;
    return in_panels_ ? KeyboardFocus::panels : KeyboardFocus::map;
}

void GameController::open(GameDialog dialog) {
    dialog_ = can_order() || dialog == GameDialog::lore ? dialog : GameDialog::none;
    cancel_drag();
}

bool GameController::takes(Command command) const {
    using enum Command;
    if (focus() == KeyboardFocus::chat) return false;
    if (focus() == KeyboardFocus::dialog) {
        const bool shows_orders = can_order() && dialog_ != GameDialog::designer && dialog_ != GameDialog::lore;
        return command == chat || (shows_orders && (command == undo || command == redo));
    }
    // The battle has these two.
    if (focus() == KeyboardFocus::battle && (command == back || command == confirm)) return false;
    if (focus() == KeyboardFocus::battle && command == end_turn) return true;
    switch (command) {
        case back:
        case focus_panels:
        case cursor_left:
        case cursor_right:
        case cursor_up:
        case cursor_down:
        case next_fleet:
        case chat: return true;
        case lore: return has_lore();
        case go_home:
        case ping: return state().own_seat().has_value();
        // The confirm key starts no order of its own: it also pages through battles, where one press too many is
        // common.
        case confirm: return tool_ != Tool::select;
        case end_turn: return can_order() || tool_ != Tool::select;
        case undo:
        case redo:
        case remove:
        case play_on:
        case empire:
        case council: return can_order();
        default: return can_order() && command_table[index(command)].group == CommandGroup::orders;
    }
}

void GameController::run(Command command) {
    if (!takes(command) || (command == Command::end_turn && is_enter_for_chat())) return;
    if (focus() == KeyboardFocus::battle && command != Command::chat) {
        if (command != Command::end_turn) return refuse_for_battle();
        if (accept_press()) effects_.emplace_back(effect::SkipBattles{});
        return;
    }
    const bool waits = moves_on(command) || (command == Command::end_turn && drag_ == Drag::aim);
    if (holds_something() && tool_ == Tool::select && waits) {
        if (std::ranges::count(after_release_, command) == 0) after_release_.push_back(command);
        return;
    }
    // No target has been suggested for these, so the key is more likely meant for the turn.
    if (command == Command::end_turn && (tool_ == Tool::cast || tool_ == Tool::sentry || tool_ == Tool::ping)) {
        return notify("Choose a place or cancel, before you end the turn");
    }
    const bool confirms = command == Command::confirm || command == Command::end_turn ||
                          (command == Command::send && tool_ == Tool::send);
    if (tool_ != Tool::select && confirms) {
        // With the tool put down, an echo of Enter would end the turn.
        if (command == Command::end_turn && !accept_press()) return;
        const bool points = !cursor_.leads && pointer_.place;
        const auto star = points && pointer_.aimed() ? pointer_.aimed() : cursor_.star;
        return use_tool(star, points ? *pointer_.place : cursor_.place);
    }
    if (focus() == KeyboardFocus::dialog && command != Command::chat) return step_behind_dialog(command);
    if (turn_.launch_was_selected && selection_.empty() && changes_a_launch(command) && is_late_press()) return;
    run_map_command(command);
    run_order_command(command);
    run_odyssey_command(command);
    run_amount_command(command);
    if (!sources().empty()) run_sending_command(command);
    if (selection_.move) run_launch_command(command);
}

/// The order may be one that the dialog hides.
void GameController::step_behind_dialog(Command command) {
    const Orders before = orders();
    run_order_command(command);
    if (orders() == before) return;
    notify(command == Command::undo ? "Your last order is undone" : "Your order is back");
}

void GameController::run_map_command(Command command) {
    switch (command) {
        case Command::back: return go_back();
        case Command::cursor_left: return move_cursor(-1, 0);
        case Command::cursor_right: return move_cursor(1, 0);
        case Command::cursor_up: return move_cursor(0, -1);
        case Command::cursor_down: return move_cursor(0, 1);
        case Command::next_fleet: return select_next_fleet();
        case Command::go_home: return go_to(view().home);
        case Command::focus_panels: in_panels_ = !in_panels_; return;
        case Command::chat: dialog_ = GameDialog::none; return chat_.want_keyboard();
        case Command::ping:
            if (cursor_.star && (cursor_.leads || !pointer_.place)) return ping(view().stars[*cursor_.star].position);
            return ping(pointer_.place.value_or(frame_.map_centre));
        default: return;
    }
}

void GameController::run_order_command(Command command) {
    for (const ai::Duty duty : ai::all_duties) {
        if (command == duty_commands[index(duty)]) return ask_officer(duty);
        if (command == standing_duty_commands[index(duty)]) return toggle_duty(duty);
    }
    switch (command) {
        case Command::end_turn: return end_turn();
        case Command::play_on: return toggle_play_on();
        case Command::send: return aim_by_keys(Tool::send);
        case Command::rally: return aim_by_keys(Tool::rally);
        case Command::undo:
            // One that was meant for the last turn must not take back what the officers have just drafted.
            if (!officers_.attended && is_late_press()) return;
            return undo();
        case Command::redo: return redo();
        case Command::remove:
            if (!selection_.move) notify("Select an order to delete it");
            return;
        case Command::next_idle: return go_to_next_idle();
        case Command::next_order: return select_next_launch();
        case Command::add_star: return gather_cursor_star();
        case Command::empire: return open(GameDialog::empire);
        case Command::council: return open(council_pages(*view().rules).front());
        case Command::garrisons:
            if (!order([](Orders& all) { all.buy_garrisons = !all.buy_garrisons; })) return;
            return notify(orders().buy_garrisons ? "Garrisons are ordered" : "The order for garrisons is taken back");
        case Command::sentry:
            if (view().rules->defences.enabled) take_tool(Tool::sentry);
            return;
        case Command::select_all: {
            Selection all{.gathering = true};
            for (const Holding& holding : view().empire.holdings) all.stars.push_back(holding.id);
            return select(std::move(all));
        }
        default: return;
    }
}

/// An amount is that of the selected launch, or else of the next one, whose star may be chosen later.
void GameController::run_amount_command(Command command) {
    const auto choose = [this](Amount::Mode mode) {
        if (selection_.move) return set_launch_amount(mode);
        sending_.amount = {mode};
    };
    switch (command) {
        case Command::send_all: return choose(Amount::Mode::all);
        case Command::send_half: return choose(Amount::Mode::half);
        case Command::send_enough: return choose(Amount::Mode::enough);
        default: return;
    }
}

void GameController::run_sending_command(Command command) {
    switch (command) {
        case Command::send_more: return change_amount(1);
        case Command::send_fewer: return change_amount(-1);
        case Command::delay_more: sending_.delay = std::min(max_delay, sending_.delay + 1); return;
        case Command::delay_less: sending_.delay = std::max(0, sending_.delay - 1); return;
        case Command::together: sending_.together = !sending_.together; return;
        case Command::build_attack: return shift_to_attack(*this, sources(), 10);
        case Command::build_defence: return shift_to_attack(*this, sources(), -10);
        case Command::empire_rally: return toggle_empire_rally(*this, selection_.stars.back());
        default: return;
    }
}

void GameController::run_launch_command(Command command) {
    Move move = planner_.moves()[*selection_.move];
    switch (command) {
        case Command::send_more: move.ships = mixed_share(launch_pool(), move.ships.total() + 1); break;
        case Command::send_fewer: move.ships = mixed_share(launch_pool(), std::max(1, move.ships.total() - 1)); break;
        case Command::delay_more: move.delay = std::min(max_delay, move.delay + 1); break;
        case Command::delay_less: move.delay = std::max(0, move.delay - 1); break;
        case Command::remove: move.ships = {}; break;
        default: return;
    }
    change_launch(move);
}

/// One step back for each press, ending at the menu.
void GameController::go_back() {
    if (cancel_drag() || std::exchange(turn_.playing_on, false) || std::exchange(in_panels_, false)) return;
    if (tool_ != Tool::select) return select(selection_);
    if (!shows_cards() && garrison_advice() != nullptr) return put_off_garrisons();
    if (!selection_.empty()) return select({});
    if (shows_cards()) return show_cards(false);
    effects_.emplace_back(effect::OpenMenu{});
}

}  // namespace brawl::client
