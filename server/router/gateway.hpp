#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "shared/game/units.hpp"
#include "shared/os/network.hpp"

namespace brawl::router {

/// A TCP port of the router that leads to one of this machine.
struct Forwarding {
    std::uint16_t inside_port = 0;
    std::uint16_t outside_port = 0;
    std::chrono::seconds lease{};
};

/// A router, in one of the protocols that ask it for ports. Every call may block for seconds.
class Gateway {
public:
    virtual ~Gateway() = default;

    /// Its IPv4 address on the far side, or 0 if it says that it has none. Nothing if it does not answer.
    virtual std::optional<std::uint32_t> outside_address() = 0;
    /// Makes or renews a forwarding. The router may grant another outside port or a shorter lease.
    virtual Result<Forwarding> forward(const Forwarding& wanted) = 0;
    virtual void give_back(const Forwarding& granted) = 0;
};

// Each gives nothing if there is no router to ask in that way.
std::unique_ptr<Gateway> nat_pmp_gateway(const os::LocalNetwork& network);
std::unique_ptr<Gateway> upnp_gateway(const os::LocalNetwork& network);

/// Sends a request and gives the answer, which is empty if none came.
using DatagramExchange = std::function<std::string(std::string_view request)>;
/// NAT-PMP without its socket.
std::unique_ptr<Gateway> nat_pmp_over(DatagramExchange exchange);

}  // namespace brawl::router
