#include "server/host/core/request.hpp"

#include "shared/game/text.hpp"

namespace brawl::host {

void Request::reply(v1::ServerMessage message) {
    message.set_request(hand_over());
    client_->send(message);
}

void Request::reply_now(v1::ServerMessage message) {
    message.set_request(hand_over());
    client_->send_now(message);
}

void Request::hang_up(v1::Goodbye::Cause cause, const std::string& reason) {
    client_->hang_up(cause, reason, hand_over());
}

std::uint32_t Request::hand_over() {
    replied_ = true;
    return number_;
}

void Request::serve(Log& log, const std::function<Verdict()>& handle) {
    try {
        const Verdict verdict = handle();
        if (replied_) return;
        v1::ServerMessage message;
        if (!verdict) {
            *message.mutable_refusal() = verdict.error();
            return reply(std::move(message));
        }
        message.mutable_done();
        message.set_request(hand_over());
        client_->send_last(message);
    } catch (const std::exception& error) {
        log.write(Log::Topic::faults, "a request failed: " + printable(error.what(), 200));
        hang_up(v1::Goodbye::OTHER, "The server failed to handle your request. Its log says why.");
    }
}

}  // namespace brawl::host
