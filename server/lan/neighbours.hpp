#pragma once

#include <algorithm>
#include <chrono>

#include "shared/os/network.hpp"

namespace brawl::lan {

/// Tells the machines on this one's own networks from all others, who get no answer.
class Neighbours {
public:
    using Networks = std::vector<os::LocalNetwork>;

    Neighbours() = default;
    explicit Neighbours(Networks (*find_networks)()) : find_networks_(find_networks) {}

    bool include(std::uint32_t address) {
        // Networks come and go, but asking the system for every datagram would make a flood costly.
        if (const auto now = std::chrono::steady_clock::now(); now >= stale_at_) {
            networks_ = find_networks_();
            stale_at_ = now + std::chrono::seconds(2);
        }
        return std::ranges::any_of(networks_, [&](const os::LocalNetwork& each) { return each.holds(address); });
    }

private:
    Networks (*find_networks_)() = os::local_networks;
    Networks networks_;
    std::chrono::steady_clock::time_point stale_at_;
};

}  // namespace brawl::lan
