#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "shared/wire/identity.hpp"
#include "shared/wire/invite.hpp"

namespace brawl::v1 {
class ClientMessage;
class ServerMessage;
}  // namespace brawl::v1

namespace brawl::wire {

struct ConnectionOptions {
    Invite invite;
    Identity identity;
    std::string name;
    /// For a server whose data folder this program can read; otherwise empty.
    std::string manager_key;
    /// See `Hello`.
    bool name_is_default = false;
    std::uint64_t discord_id = 0;
    /// How long the server may take to let the client in.
    std::chrono::seconds patience{10};
};

struct ConnectionStatus {
    enum class State : std::uint8_t {
        /// The first attempt. If it fails, the connection is `closed`.
        connecting,
        online,
        /// It was online, and tries again and again by itself.
        reconnecting,
        /// For good: unreachable at first, refused, banned or replaced.
        closed,
    };

    State state = State::connecting;
    /// Why it is reconnecting or closed, as one line for the player.
    std::string reason;

    bool operator==(const ConnectionStatus&) const = default;
};

/// A client's connection to a server, on a thread of its own. Any thread may call it, and no call blocks.
///
/// It checks the fingerprint, says Hello and keeps the heartbeat. After a break it reconnects, enters the same game
/// again (so Welcome, Entered and all that follows come anew) and sends again the last SubmitOrders that had no answer;
/// the TurnView's draft then already shows those orders. Any other request that had no answer is lost.
class Connection {
public:
    /// `wake` is called, on the connection's thread, when a message has come or the status has changed.
    explicit Connection(ConnectionOptions options, std::function<void()> wake = {});
    /// Gives messages not yet sent a moment to leave.
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    /// Numbers the message and gives the `request` that its answer will carry. While not online, messages wait.
    std::uint32_t send(v1::ClientMessage message);
    /// The messages that have come since the last call, in order. Heartbeats are left out, and a Goodbye becomes the
    /// status.
    std::vector<v1::ServerMessage> take();
    ConnectionStatus status() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace brawl::wire
