#pragma once

#include <memory>

#include "shared/wire/channel.hpp"

namespace brawl::net {

/// Starts a connection's handshake and gives its channel.
using Answer = std::function<std::shared_ptr<wire::Channel>(wire::ChannelEvents)>;

struct ListenerEvents {
    /// `origin` is the same for all connections from one IPv4 address or one IPv6 network.
    std::function<void(const std::string& origin, const Answer&)> called;
    /// The process has run out of sockets. Says whether it has closed one.
    std::function<bool()> make_room;
};

struct Binding {
    /// A name or an address; empty for every address, IPv6 too if the machine has it.
    std::string host;
    /// 0 for any free one.
    std::uint16_t port = wire::default_port;
    bool any_port_if_busy = false;
};

/// The listening socket and the server's side of TLS.
class Listener {
public:
    /// An error names the cause and the cure.
    static Result<std::unique_ptr<Listener>> open(wire::Loop& loop, const Binding& binding,
                                                  std::string_view certificate);
    virtual ~Listener() = default;

    /// Its host is numeric, or empty for every address.
    virtual wire::Address address() const = 0;
    virtual void start(ListenerEvents events) = 0;
    virtual void stop() = 0;
};

}  // namespace brawl::net
