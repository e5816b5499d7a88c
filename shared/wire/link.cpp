#include "shared/wire/link.hpp"

#include <fmt/format.h>

#include "shared/game/text.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/frame.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::wire {
namespace {

using namespace std::chrono_literals;

constexpr auto first_retry_delay = 100ms;
constexpr auto longest_retry_delay = 3000ms;
constexpr auto longest_silence = 2 * heartbeat_interval + 5s;
/// Under the server's allowance for a burst.
constexpr std::size_t max_waiting_messages = 100;

}  // namespace

Link::Link(Loop& loop, ConnectionOptions options, Events events)
    : loop_(loop), options_(std::move(options)), events_(std::move(events)), timer_(loop) {
    connect();
}

Link::~Link() {
    if (channel_) channel_->drop();
}

void Link::connect() {
    channel_ = dial(loop_, options_.invite,
                    {.opened = [this] { say_hello(); },
                     .received = [this](std::string_view body) { receive(body); },
                     .refused = [this](const std::string& reason) { lose(reason, false); },
                     .lost = [this](const std::string& reason) { lose(reason, true); }});
    timer_.set(options_.patience, [this] {
        lose(fmt::format("{} did not answer. Is the server running, and its port open?",
                         to_text(options_.invite.address)),
             true);
    });
}

void Link::say_hello() {
    v1::ClientMessage message;
    v1::Hello& hello = *message.mutable_hello();
    hello.set_protocol(protocol_version);
    hello.set_secret(options_.invite.secret);
    hello.set_identity_key(options_.identity.key_for(options_.invite.fingerprint));
    hello.set_name(options_.name);
    hello.set_name_is_default(options_.name_is_default);
    hello.set_discord_id(options_.discord_id);
    hello.set_manager_key(options_.manager_key);
    hello.set_paced(true);
    unpacker_ = {};
    channel_->write(frame_of(message));
}

void Link::receive(std::string_view body) {
    const auto parsed = unpacker_.take(body);
    if (!parsed) return lose(fmt::format("The server sent a message that is {}.", parsed.error()), false);
    if (*parsed == nullptr) return;
    v1::ServerMessage& message = **parsed;
    if (message.has_probe()) return channel_->write(probe_frame());
    if (message.has_heartbeat()) return;
    if (message.goodbye().cause() == v1::Goodbye::SHUTTING_DOWN) farewell_ = printable(message.goodbye().reason(), 300);
    if (message.has_goodbye()) return lose(printable(message.goodbye().reason(), 300), message.goodbye().retry());
    resumption_.note_received(message);
    if (message.has_welcome()) go_online();
    events_.received(std::move(message));
}

void Link::go_online() {
    retry_delay_ = {};
    farewell_.clear();
    // Orders given while offline are newer than any that were in flight.
    if (!waiting_.empty() && waiting_.front().has_submit_orders()) {
        resumption_.note_sent(waiting_.front());
        waiting_.pop_front();
    }
    for (const auto& message : resumption_.opening()) channel_->write(frame_of(message));
    for (const auto& message : std::exchange(waiting_, {})) write(message);
    timer_.set(heartbeat_interval, [this] { check_pulse(); });
    report(State::online);
}

void Link::send(v1::ClientMessage message) {
    if (message.has_set_name()) {
        options_.name = message.set_name().name();
        options_.name_is_default = false;
    }
    if (state_ == State::online) return write(message);
    // Each order list replaces the one before.
    if (message.has_submit_orders() && !waiting_.empty() && waiting_.back().has_submit_orders()) waiting_.pop_back();
    if (waiting_.size() == max_waiting_messages) waiting_.pop_front();
    waiting_.push_back(std::move(message));
}

void Link::write(const v1::ClientMessage& message) {
    resumption_.note_sent(message);
    channel_->write(frame_of(message));
}

void Link::check_pulse() {
    const auto silence = Clock::now() - channel_->last_heard();
    if (silence > longest_silence && silence > options_.patience)
        return lose("The server has stopped answering.", true);
    v1::ClientMessage message;
    message.mutable_heartbeat();
    write(message);
    timer_.set(heartbeat_interval, [this] { check_pulse(); });
}

void Link::lose(const std::string& reason, bool retry) {
    std::exchange(channel_, nullptr)->drop();
    timer_.cancel();
    if (!retry || state_ == State::connecting) return report(State::closed, reason);
    retry_delay_ = std::clamp(2 * retry_delay_, first_retry_delay, longest_retry_delay);
    // Spread out, so that a restarted server is not met by all of its players at once.
    const std::chrono::milliseconds spread(random_number() % retry_delay_.count());
    timer_.set((retry_delay_ + spread) / 2, [this] { connect(); });
    report(State::reconnecting, farewell_.empty() ? reason : farewell_);
}

void Link::close(std::function<void()> closed) {
    state_ = State::closed;
    timer_.cancel();
    if (channel_) return std::exchange(channel_, nullptr)->close(std::move(closed));
    loop_.post(std::move(closed));
}

void Link::report(State state, const std::string& reason) {
    state_ = state;
    events_.changed({.state = state, .reason = reason});
}

}  // namespace brawl::wire
