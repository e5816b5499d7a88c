#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "shared/wire/invite.hpp"
#include "shared/wire/loop.hpp"

namespace brawl::wire {

/// A channel calls these on its loop, never from inside a call to it, and not at all after `close` or `drop`.
struct ChannelEvents {
    /// The handshake is done, and on a client the fingerprint has matched.
    std::function<void()> opened;
    std::function<void(std::string_view body)> received;
    /// The other side announced a frame over the limit. Nothing more is read.
    std::function<void(const std::string& reason)> refused;
    std::function<void(const std::string& reason)> lost;
};

/// Frames over TLS 1.3, for both sides. Use it only on its loop's thread.
class Channel {
public:
    virtual ~Channel() = default;

    /// Only once it has opened.
    virtual void write(std::string_view frame) = 0;
    /// Bytes that the system has not taken yet, less the largest frame: one huge view is not a pile.
    virtual std::size_t backlog() const = 0;
    /// When the last byte came. On a slow link, one frame can take minutes.
    virtual std::chrono::steady_clock::time_point last_heard() const = 0;
    /// Sets the largest frame that it will read.
    virtual void allow(std::size_t max_bytes) = 0;
    /// Hangs up once the backlog has left, or after a short while. `closed` is then called.
    virtual void close(std::function<void()> closed = {}) = 0;
    /// Hangs up at once.
    virtual void drop() = 0;
};

/// Connects to the server whose certificate has the invite's fingerprint, and to no other, at whichever of its
/// addresses answers first.
std::shared_ptr<Channel> dial(Loop& loop, const Invite& invite, ChannelEvents events);

}  // namespace brawl::wire
