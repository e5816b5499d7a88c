#include <fmt/format.h>

#include "client/control/controller.hpp"
#include "shared/game/concession.hpp"
#include "shared/game/odyssey/spells.hpp"

// Ending the turn, by hand or by playing on until something needs the player.
namespace brawl::client {
namespace {

/// Long enough to follow the fleets, and to stop.
constexpr double seconds_a_quiet_turn = 0.45;
/// Longer after a deadline, when the player's eyes are on their orders.
constexpr double seconds_to_notice_a_deadline = 1;

Sound sound_of_turn(const View& before, const View& now) {
    const auto threats = [](const View& view) {
        return std::ranges::count_if(view.fleets, [&](const FleetView& fleet) { return is_threat(view, fleet); });
    };
    if (threats(now) > threats(before)) return Sound::alert;
    return now[*now.seat].level > before[*now.seat].level ? Sound::level_up : Sound::new_turn;
}

}  // namespace

std::vector<std::string> GameController::awaited() const {
    std::vector<std::string> players;
    for (const SeatId seat : first_seats(state().seats.size())) {
        const SeatInfo& info = state().seats[index(seat)];
        if (seat != view().seat && (info.status == SeatStatus::planning || info.status == SeatStatus::offline)) {
            players.push_back(info.name);
        }
    }
    return players;
}

GameController::TurnAction GameController::turn_action() const {
    const MatchState& match = state();
    if (playing_on()) return TurnAction::stop_playing_on;
    // The turn of a lone player is as good as resolved, and a press that comes meanwhile must not call it back.
    if (match.ready) {
        return !awaited().empty() || match.paused || !match.connected || match.held_until ? TurnAction::take_back
                                                                                          : TurnAction::end_turn;
    }
    if (orders().concede.value_or(false) && is_offered_victory(view())) return TurnAction::end_turn;
    if (research_to_choose(view(), orders()) > turn_.research_shown) return TurnAction::choose_research;
    return owes_look_at_cards() ? TurnAction::choose_card : TurnAction::end_turn;
}

bool GameController::shows_choice_first() {
    if (turn_action() == TurnAction::choose_card) {
        turn_.offer_shown = view().empire.odyssey.offer_ends;
        turn_.offer_shown_in = view().turn;
        take_tool(Tool::select);
        show_cards(true);
        notify("Keep one of the cards, or end the turn without");
        return true;
    }
    if (turn_action() != TurnAction::choose_research) return false;
    turn_.research_shown = research_to_choose(view(), orders());
    open(GameDialog::research);
    return true;
}

void GameController::note_stance() {
    turn_.stance = playing_on()                             ? Stance::playing_on
                   : !state().ready                         ? Stance::planning
                   : turn_action() == TurnAction::take_back ? Stance::waiting
                                                            : Stance::resolving;
}

void GameController::expect_late_press() {
    turn_.stance_before = turn_.stance;
    turn_.late_until =
        frame_.now + (turn_.stance == Stance::planning ? seconds_to_notice_a_deadline : seconds_to_notice_a_turn);
}

bool GameController::is_late_press() {
    if (!turn_came_unbidden() || playing_on() || frame_.input_at >= turn_.late_until) return false;
    if (turn_.stance_before == Stance::planning) notify("Time ran out, and your orders stood. This is a new turn");
    if (turn_.stance_before == Stance::waiting) notify("Too late: a new turn has begun");
    if (turn_.stance_before == Stance::in_lobby) notify("The game has begun");
    // Playing on has just said why it stopped, and that notice stays.
    return true;
}

void GameController::end_turn() {
    if (!can_order() || is_late_press() || !accept_press() || shows_choice_first()) return;
    // A player who has stopped it by hand knows which turn this is.
    turn_.late_until = 0;
    if (std::exchange(turn_.playing_on, false)) return;
    if (state().server_plays_on || turn_action() == TurnAction::take_back) {
        send_draft(false);
        effects_.emplace_back(Sound::undo);
    } else if (!state().ready) {
        turn_.ends_when_sent = true;
        effects_.emplace_back(Sound::end_turn);
        advance_turn();
    }
}

void GameController::toggle_play_on() {
    if (!can_order() || is_late_press() || !accept_press() || shows_choice_first()) return;
    turn_.playing_on = !playing_on();
    if (state().server_plays_on) send_draft(false);
    turn_.quiet_turns = 0;
    turn_.to_judge.reset();
    effects_.emplace_back(Sound::click);
}

void GameController::stop_playing_on(std::string reason) {
    note_stance();
    expect_late_press();
    turn_.playing_on = false;
    notify(std::move(reason));
}

void GameController::turn_began(const ViewPtr& before, const Orders& given) {
    turn_.began_at = frame_.now;
    expect_late_press();
    turn_.ends_when_sent = false;
    std::erase(after_release_, Command::end_turn);
    turn_.research_shown = std::min(turn_.research_shown, research_to_choose(*before, given));
    // A turn that comes unbidden changes neither the turn in which the ships in hand leave, nor the spell in hand.
    const bool interrupted = turn_.stance_before == Stance::planning || turn_.stance_before == Stance::waiting;
    sending_.delay = interrupted ? std::max(0, sending_.delay - (view().turn - before->turn)) : 0;
    turn_.cards_changed = view().empire.odyssey.offer != before->empire.odyssey.offer;
    rechoosing_ = false;
    with_card_.clear();
    const bool may_cast = tool_ == Tool::cast && can_order() && cards_under(view(), orders()).contains(spell_);
    if (tool_ == Tool::cast && !(interrupted && may_cast)) tool_ = Tool::select;
    if (!view().seat || view().seat != before->seat) return;
    if (given.concede.value_or(false) && !view().outcome && !view().concession.agreed.contains(*view().seat)) {
        notify(leading_side(view()) != leading_side(*before) ? "The lead has changed, so the concession has lapsed"
                                                             : "The concession did not go through");
    }
    // Only one turn at a time can be judged quiet.
    if (turn_.playing_on && (turn_.to_judge || view().turn != before->turn + 1)) {
        stop_playing_on("Some turns have passed without you");
    }
    turn_.to_judge.reset();
    if (turn_.playing_on && can_order()) {
        turn_.to_judge = {before, given};
    } else {
        effects_.emplace_back(sound_of_turn(*before, view()));
    }
}

void GameController::advance_turn() {
    if (!pending_.empty()) return;
    if (std::exchange(turn_.ends_when_sent, false)) send_draft(true);
    if (!turn_.playing_on) return;
    if (!state().refusal.empty()) return stop_playing_on("The server refused your orders");
    if (turn_.to_judge) {
        const auto [before, given] = *turn_.to_judge;
        const int unanswered = odds_cache_.unanswered();
        auto reason = needs_player(*before, given, view(), [&](const Force& attacker, const Force& defender) {
            return odds_cache_.ask(attacker, defender).value_or(Odds{}).win;
        });
        if (odds_cache_.unanswered() != unanswered) return;
        turn_.to_judge.reset();
        if (!reason && ++turn_.quiet_turns >= most_quiet_turns) {
            reason = fmt::format("{} quiet turns have passed", turn_.quiet_turns);
        }
        if (reason) {
            effects_.emplace_back(sound_of_turn(*before, view()));
            return stop_playing_on(*reason);
        }
    }
    if (state().over_days) {
        turn_.playing_on = false;
        officers_.attended = true;
        return match_.play_on(orders());
    }
    if (!state().ready && frame_.now >= turn_.began_at + seconds_a_quiet_turn) send_draft(true);
}

}  // namespace brawl::client
