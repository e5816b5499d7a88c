#pragma once

#include "server/router/port_status.hpp"
#include "shared/wire/inbox.hpp"

namespace brawl::router {

struct PortWish {
    /// The address that the server listens on, or empty for all, and its port.
    wire::Address listening;
    /// A program that is killed leaves its port open for this long at most. It is renewed five times as often, which
    /// also brings the port back after the router has restarted, and a failure is retried twenty times as often.
    std::chrono::seconds lease = std::chrono::minutes(10);
};

/// Keeps a port of the router open while it lives, by NAT-PMP or else UPnP, from a thread of its own.
class PortMapping {
public:
    /// `changed` is called on the loop with the first answer, and whenever a later one differs.
    PortMapping(wire::Loop& loop, const PortWish& wish, std::function<void(const PortStatus&)> changed);
    /// Gives the port back. It waits 3 s at most, and not at all while a router is only being looked for.
    ~PortMapping();

private:
    class Keeper;
    wire::Inbox inbox_;
    std::shared_ptr<Keeper> keeper_;
};

}  // namespace brawl::router
