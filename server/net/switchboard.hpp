#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "server/host/host.hpp"
#include "server/net/listener.hpp"

namespace brawl::net {

struct Limits {
    /// From connecting to being welcomed.
    std::chrono::seconds handshake{10};
    std::chrono::seconds silence{60};
    /// A client that lets more than this pile up unread is dropped.
    std::size_t backlog_bytes = 8 * 1024 * 1024;
    /// Connections that have not been welcomed yet. Past this, the oldest of the most crowded origin goes.
    std::size_t strangers = 2048;
};

/// The open connections. It passes their frames to the host, and holds each to the limits.
class Switchboard : public host::Network {
public:
    Switchboard(wire::Loop& loop, Limits limits) : loop_(loop), limits_(limits) {}

    /// Both must outlive the loop's run.
    void serve(Listener& listener, host::Host& host);
    /// Calls `task` once every connection that has been closed has said its last.
    void when_quiet(std::function<void()> task);

    void write(host::ClientId client, std::string_view frame) override;
    std::string origin_of(host::ClientId client) const override;
    void admit(host::ClientId client) override;
    void close(host::ClientId client) override;

private:
    using Clock = std::chrono::steady_clock;

    struct Line {
        explicit Line(wire::Loop& loop) : timer(loop) {}

        std::shared_ptr<wire::Channel> channel;
        /// Empty once it has been welcomed.
        std::string origin;
        wire::Timer timer;
    };

    void take_call(const std::string& origin, const Answer& answer);
    void watch_silence(host::ClientId client);
    bool evict_stranger();
    void cease_to_be_stranger(host::ClientId client, Line& line);
    /// Takes the line off the board and gives its channel, or nothing if it has gone.
    std::shared_ptr<wire::Channel> unplug(host::ClientId client);
    void drop(host::ClientId client);

    wire::Loop& loop_;
    Limits limits_;
    host::Host* host_ = nullptr;
    std::unordered_map<host::ClientId, Line> lines_;
    /// By origin, the oldest first.
    std::map<std::string, std::set<host::ClientId>> strangers_;
    std::size_t stranger_count_ = 0;
    std::uint64_t calls_ = 0;
    std::size_t closing_ = 0;
    std::function<void()> on_quiet_;
};

}  // namespace brawl::net
