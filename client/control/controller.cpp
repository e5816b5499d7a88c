#include "client/control/controller.hpp"

#include "shared/game/odyssey/spells.hpp"

namespace brawl::client {

GameController::GameController(Match& match, ChatInput& chat)
    : match_(match),
      chat_(chat),
      planner_(match.state().view, match.state().draft, match.state().borrowed_view),
      odds_cache_(view().rules),
      names_(match.state().names()),
      known_view_(match.state().view),
      known_draft_(match.state().draft) {
    recent_->add(known_view_);
    choose_first_addressee();
    if (chat_.has_keyboard()) chat_.want_keyboard();
}

void GameController::update(const Frame& frame) {
    if (frame_.battle_showing && !frame.battle_showing) battle_closed_at_ = frame.now;
    frame_ = frame;
    // End turn appears where the lobby had Ready, at a moment that another player chooses.
    if (turn_.stance == Stance::in_lobby && view().turn == 1 && !awaited().empty()) expect_late_press();
    odds_cache_.begin_frame(frame.patience);
    if (SeatNames names = state().names(); names != names_) {
        names_ = std::move(names);
        ++plan_version_;
    }
    if (frame.battle_showing) cancel_drag();
    follow_server();
    recall_earlier_turns();
    send_pending();
    if (!holds_something()) {
        for (const Command command : std::exchange(after_release_, {})) run(command);
    }
    serve_officers();
    advance_turn();
    note_stance();
}

void GameController::follow_server() {
    const MatchState& match = state();
    if (match.view == known_view_ && match.draft == known_draft_) return;
    const bool new_view = std::exchange(known_view_, match.view) != match.view;
    known_draft_ = match.draft;
    // A reconnect brings the same turn again, which should cost the player nothing, not even the steps to undo.
    if (*match.view == view() && match.draft == orders()) return;

    const ViewPtr before = planner_.shared_view();
    const Orders given = orders();
    if (new_view) effects_.emplace_back(effect::ShowView{before, planner_.moves()});
    planner_ = Planner(match.view, match.draft, match.borrowed_view);
    recent_->add(match.view);
    ++plan_version_;
    const bool new_turn = view().turn != before->turn;
    if ((new_turn || !can_order()) && !std::exchange(pending_, {}).empty()) {
        complain("The turn ended before “enough” was worked out, so those ships stayed at home");
    }
    if (new_turn) turn_.launch_was_selected = selection_.move.has_value();
    keep_selection_valid();
    if (new_turn) turn_began(before, given);
    if (can_order()) return;
    if (dialog_ != GameDialog::lore) dialog_ = GameDialog::none;
    turn_ = {};
}

void GameController::recall_earlier_turns() {
    if (!state().connected) turn_recalled_.reset();
    const auto missing = recent_->first_missing();
    // Each gap is asked for once on a connection, so that a server which cannot fill it is not pressed.
    if (!state().connected || !view().seat || !missing || std::exchange(turn_recalled_, missing) == missing) return;
    match_.fetch_history(*missing, [recent = recent_, seat = view().seat](const Result<std::vector<ViewPtr>>& views) {
        if (!views) return;
        for (const ViewPtr& past : *views) {
            if (past->seat == seat && past->turn < recent->turns().front()) recent->add(past);
        }
    });
}

const std::vector<CallToAct>& GameController::calls_to_act() {
    return calls_.get({plan_version_, recent_->first_missing()}, odds_cache_,
                      [&] { return client::calls_to_act(planner_, *recent_, names_, odds_cache_); });
}

bool GameController::order(const Draft::Change& change, std::string_view gesture) {
    const auto chosen = selection_.move ? std::optional(planner_.moves()[*selection_.move]) : std::nullopt;
    const Orders before = orders();
    if (const Result<> edited = planner_.edit(change, gesture); !edited) {
        complain(edited.error());
        return false;
    }
    if (gesture.empty()) effects_.emplace_back(Sound::order);
    if (orders() == before) return true;
    if (chosen) {
        // Its place in the list may have moved, and must never come to mean another launch.
        const auto found = std::ranges::find(planner_.moves(), *chosen);
        selection_.move.reset();
        if (found != planner_.moves().end()) selection_.move = found - planner_.moves().begin();
    }
    draft_changed();
    return true;
}

void GameController::undo() {
    if (!pending_.empty()) {
        pending_.pop_back();
    } else if (planner_.undo()) {
        selection_.move.reset();
        draft_changed();
    } else {
        return;
    }
    effects_.emplace_back(Sound::undo);
}

void GameController::redo() {
    if (!planner_.redo()) return;
    selection_.move.reset();
    draft_changed();
    effects_.emplace_back(Sound::order);
}

void GameController::draft_changed() {
    ++plan_version_;
    turn_.playing_on = false;
    if (tool_ == Tool::cast && !cards_under(view(), orders()).contains(spell_)) tool_ = Tool::select;
    // While the server plays on, it is the server that has ended the turn, and a player who gives orders is not done.
    send_draft(state().ready && !state().server_plays_on);
}

void GameController::send_draft(bool ready) {
    match_.send_orders(orders(), ready);
    officers_.attended = true;
    known_draft_ = orders();
    note_stance();
}

bool GameController::accept_press() {
    const auto follows = [&](std::optional<double> time) {
        return time && frame_.input_at < *time + double_press_seconds;
    };
    // A press that was meant to hurry a battle along must not fall on what the battle was hiding.
    if (frame_.second_press || follows(pressed_at_) || follows(battle_closed_at_)) return false;
    pressed_at_ = frame_.now;
    return true;
}

std::vector<GameDialog> council_pages(const Ruleset& rules) {
    std::vector<GameDialog> pages;
    if (rules.research.enabled) pages.push_back(GameDialog::research);
    if (rules.market.enabled) pages.push_back(GameDialog::market);
    pages.push_back(GameDialog::rivals);
    return pages;
}

}  // namespace brawl::client
