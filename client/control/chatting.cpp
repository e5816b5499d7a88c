#include "client/control/controller.hpp"

namespace brawl::client {

void GameController::choose_first_addressee() {
    // A line begun in the lobby was meant for everyone.
    if (!state().own_seat() || !chat_.text.empty() || chat_.has_keyboard()) return;
    const int team = view()[*view().seat].team;
    for (const SeatId seat : first_seats(std::min(view().seats.size(), state().seats.size()))) {
        const SeatStatus status = state().seats[index(seat)].status;
        const bool listens = status != SeatStatus::ai && status != SeatStatus::out;
        if (team != 0 && seat != view().seat && view()[seat].team == team && listens) address(Audience::team);
    }
}

void GameController::say() {
    if (const auto line = chat_.take_line()) match_.say(*line);
    officers_.attended = true;
    chat_entered_at_ = frame_.now;
}

bool GameController::is_enter_for_chat() {
    constexpr double seconds_of_a_burst = 0.8;
    if (!chat_entered_at_ || frame_.input_at >= *chat_entered_at_ + seconds_of_a_burst) return false;
    chat_entered_at_ = frame_.now;
    notify("The chat is closed. Wait a moment, and that key ends the turn");
    return true;
}

bool GameController::is_ai_ally(SeatId seat) const {
    return seat != view().seat && is_allied(view(), seat) && state().seats[index(seat)].is_played_by_ai();
}

void GameController::ask_for_help(SeatId seat) {
    open(GameDialog::none);
    if (tool_ != Tool::ping) take_tool(Tool::ping);
    ally_asked_ = seat;
}

void GameController::ping(Point place, bool in_mid_line) {
    ChatLine line = ally_asked() ? ChatLine{.audience = Audience::one, .to = *ally_asked()} : chat_.addressee;
    line.place = place;
    match_.say(line);
    // A ping from the chat's own button, or in mid-line, goes with words that are still to come.
    if ((tool_ == Tool::ping && !ally_asked_) || in_mid_line) chat_.want_keyboard();
    if (tool_ == Tool::ping) tool_ = Tool::select;
}

}  // namespace brawl::client
