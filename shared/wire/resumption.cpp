#include "shared/wire/resumption.hpp"

#include <limits>

namespace brawl::wire {
namespace {

/// A number that a client's own requests never reach.
constexpr std::uint32_t resume_request = std::numeric_limits<std::uint32_t>::max();

bool only_watches(const v1::GameInfo& info, std::uint64_t player) {
    for (const auto& guest : info.guests()) {
        if (guest.player() == player) return !guest.wants_seat();
    }
    return false;
}

}  // namespace

void Resumption::note_sent(const v1::ClientMessage& message) {
    if (message.has_submit_orders()) unsaved_ = message;
    if (message.has_enter_game()) password_ = message.enter_game().password();
    if (message.has_list_games()) following_ = message.list_games().follow() ? std::optional(message) : std::nullopt;
}

void Resumption::note_received(v1::ServerMessage& message) {
    if (unsaved_ && message.request() == unsaved_->request()) unsaved_.reset();
    if (message.request() == resume_request) {
        message.set_request(0);
        if (message.has_refusal() && entered_) {
            const std::string reason = message.refusal().reason();
            message.mutable_left()->set_game(entered_->enter_game().game());
            message.mutable_left()->set_reason(reason);
        }
    }
    if (message.has_welcome()) player_ = message.welcome().player();
    if (message.has_left()) entered_.reset();
    if (message.has_entered()) {
        following_.reset();
        entered_.emplace().set_request(resume_request);
        entered_->mutable_enter_game()->set_game(message.entered().game());
        entered_->mutable_enter_game()->set_password(password_);
    }
    if (message.has_game_info() && entered_) {
        entered_->mutable_enter_game()->set_watch(only_watches(message.game_info(), player_));
    }
    if (message.has_turn_view() && std::exchange(resuming_, false) && unsaved_ &&
        unsaved_->submit_orders().turn() == message.turn_view().turn()) {
        *message.mutable_turn_view()->mutable_draft() = unsaved_->submit_orders().orders();
        message.mutable_turn_view()->set_ready(unsaved_->submit_orders().ready());
    }
}

std::vector<v1::ClientMessage> Resumption::opening() {
    std::vector<v1::ClientMessage> messages;
    resuming_ = entered_.has_value();
    if (entered_) messages.push_back(*entered_);
    if (unsaved_) messages.push_back(*unsaved_);
    if (following_) messages.push_back(*following_);
    return messages;
}

}  // namespace brawl::wire
