#include "server/net/paced_channel.hpp"

#include <optional>

#include "proto/session.pb.h"
#include "shared/wire/frame.hpp"
#include "shared/wire/limits.hpp"
#include "shared/wire/pacer.hpp"
#include "shared/wire/parsing.hpp"
#include "shared/wire/unpacker.hpp"

namespace brawl::net {
namespace {

bool asks_for_pacing(std::string_view first_body) {
    const auto message = wire::parse_within<v1::ClientMessage>(first_body, wire::max_client_message_memory);
    return message && (*message)->hello().paced();
}

class PacedChannel : public wire::Channel, public std::enable_shared_from_this<PacedChannel> {
public:
    void open(wire::ChannelEvents events, const Answer& answer) {
        // The owner may let go of this channel from inside its own `received`.
        events.received = [weak = weak_from_this(), received = std::move(events.received)](std::string_view body) {
            if (const auto self = weak.lock(); self && !self->intercept(body)) received(body);
        };
        inner_ = answer(std::move(events));
    }

    void write(std::string_view frame) override {
        if (pacer_) return pacer_->write(frame, std::chrono::steady_clock::now());
        inner_->write(frame);
    }
    std::size_t backlog() const override { return inner_->backlog() + (pacer_ ? pacer_->waiting_bytes() : 0); }
    std::chrono::steady_clock::time_point last_heard() const override { return inner_->last_heard(); }
    void allow(std::size_t max_bytes) override { inner_->allow(max_bytes); }
    void close(std::function<void()> closed) override { inner_->close(std::move(closed)); }
    void drop() override { inner_->drop(); }

private:
    /// Whether the frame was the echo of a probe, which is nobody else's business.
    bool intercept(std::string_view body) {
        if (std::exchange(first_, false) && asks_for_pacing(body)) {
            pacer_.emplace([this](std::string_view frame) { inner_->write(frame); });
        }
        return pacer_ && body == std::string_view(wire::probe_frame()).substr(wire::frame_header_bytes) &&
               pacer_->take_echo(std::chrono::steady_clock::now());
    }

    std::shared_ptr<wire::Channel> inner_;
    std::optional<wire::Pacer> pacer_;
    bool first_ = true;
};

}  // namespace

std::shared_ptr<wire::Channel> paced_channel(wire::ChannelEvents events, const Answer& answer) {
    auto channel = std::make_shared<PacedChannel>();
    channel->open(std::move(events), answer);
    return channel;
}

}  // namespace brawl::net
