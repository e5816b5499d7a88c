#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "shared/wire/invite.hpp"

namespace brawl::router {

/// What came of asking the router for a port.
struct PortStatus {
    /// From the least to the most that was learnt.
    enum class Outcome : std::uint8_t { turned_off, no_router, second_nat, refused, open, no_router_needed };

    Outcome outcome = Outcome::no_router;
    /// The router's address on its far side, if it gave one, and the port that leads here, if one does.
    std::uint32_t outside_address = 0;
    std::uint16_t outside_port = 0;
    /// Why the router refused, in a few words.
    std::string cause;

    /// Where friends on the internet reach the server, if they can.
    std::optional<wire::Address> outside() const;

    bool operator==(const PortStatus&) const = default;
};

/// Whether the internet can lead to this IPv4 address.
bool is_public(std::uint32_t address);

/// What happened and what the host can do, in a few sentences. `inside` is the server's address on its own network.
std::string explain(const PortStatus& status, const wire::Address& inside);

}  // namespace brawl::router
