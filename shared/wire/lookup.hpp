#pragma once

#include <asio/ip/address.hpp>
#include <vector>

#include "shared/game/units.hpp"
#include "shared/wire/inbox.hpp"

namespace brawl::wire {

using IpAddresses = std::vector<asio::ip::address>;

/// Finds the addresses of a name, or reads a numeric one. Destroying it cancels it at once.
class Lookup {
public:
    /// `found` is called later, on the loop. IPv6 and IPv4 take turns in its list, in case one of them is broken.
    Lookup(Loop& loop, const std::string& host, std::function<void(const Result<IpAddresses>&)> found);

private:
    Inbox inbox_;
};

}  // namespace brawl::wire
