#pragma once

#include <chrono>
#include <deque>

#include "shared/wire/channel.hpp"
#include "shared/wire/connection.hpp"
#include "shared/wire/resumption.hpp"
#include "shared/wire/unpacker.hpp"

namespace brawl::wire {

/// What `Connection` describes, on a loop that the caller runs, so that one thread can hold thousands.
class Link {
public:
    struct Events {
        std::function<void(v1::ServerMessage&&)> received;
        std::function<void(const ConnectionStatus&)> changed;
    };

    Link(Loop& loop, ConnectionOptions options, Events events);
    ~Link();
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    /// While not online, messages wait.
    void send(v1::ClientMessage message);
    /// Hangs up for good, and calls `closed` once what was sent has left.
    void close(std::function<void()> closed);

private:
    using Clock = std::chrono::steady_clock;
    using State = ConnectionStatus::State;

    void connect();
    void say_hello();
    void receive(std::string_view body);
    void go_online();
    void write(const v1::ClientMessage& message);
    void check_pulse();
    void lose(const std::string& reason, bool retry);
    void report(State state, const std::string& reason = {});

    Loop& loop_;
    ConnectionOptions options_;
    Events events_;
    std::shared_ptr<Channel> channel_;
    State state_ = State::connecting;
    Unpacker unpacker_;
    Resumption resumption_;
    /// Why the server said that it stopped, which explains each failed attempt until it is back.
    std::string farewell_;
    std::deque<v1::ClientMessage> waiting_;
    /// The next attempt, the end of this one's patience, or the next heartbeat.
    Timer timer_;
    std::chrono::milliseconds retry_delay_{};
};

}  // namespace brawl::wire
