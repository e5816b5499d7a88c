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
    // Enter on an empty line gives the keyboard back, and its echo must not end the turn.
    accept_press();
    if (const auto line = chat_.take_line()) match_.say(*line);
}

void GameController::ping(Point place) {
    ChatLine line = chat_.addressee;
    line.place = place;
    match_.say(line);
    if (tool_ == Tool::ping) tool_ = Tool::select;
}

}  // namespace brawl::client
