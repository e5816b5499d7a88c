#pragma once

#include <vector>

#include "shared/lan/announcement.hpp"
#include "shared/wire/invite.hpp"

namespace brawl::lan {

/// How a host wants to be reached.
struct HostingWishes {
    /// Ask the router for the port, and keep it.
    bool open_port = false;
    /// The name or address for the invite, with a port if friends use another. Left out if it is not an address.
    std::string public_host;
    Listing listing;

    bool operator==(const HostingWishes&) const = default;
};

/// Someone on this network who has asked to join.
struct Asker {
    std::uint64_t id = 0;
    std::string name;
    std::string code;
    /// The host has said yes, and the asker has yet to confirm the code.
    bool admitted = false;

    bool operator==(const Asker&) const = default;
};

struct HostingStatus {
    enum class Port : std::uint8_t { not_asked, asking, open, closed };

    wire::Invite invite;
    Port port = Port::not_asked;
    /// Where the invite works, and what to do if that is not enough. Empty if there is nothing to say.
    std::string advice;
    /// The longest waiting first.
    std::vector<Asker> askers;

    bool operator==(const HostingStatus&) const = default;
};

/// The controls of a server inside the game. Any thread may call them, and none blocks.
class Hosting {
public:
    virtual ~Hosting() = default;

    virtual void wish(const HostingWishes& wishes) = 0;
    virtual HostingStatus status() const = 0;
    virtual void answer(std::uint64_t asker, bool admit) = 0;
};

}  // namespace brawl::lan
