#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

// What Asio does not cover.
namespace brawl::os {

/// This machine's address on its local network, IPv4 if it has one.
std::optional<std::string> lan_address();

/// An IPv4 network that this machine is on. The numbers are in this machine's byte order.
struct LocalNetwork {
    std::uint32_t address = 0;
    std::uint32_t mask = 0;
    /// The router that leads to the internet, or 0.
    std::uint32_t gateway = 0;

    bool holds(std::uint32_t other) const { return (other & mask) == (address & mask); }
    bool operator==(const LocalNetwork&) const = default;
};

/// Those that are up, without loopback.
std::vector<LocalNetwork> local_networks();

/// Allows as many sockets as the system will, and turns a broken pipe or a file size limit into an ordinary error.
void prepare_process_for_serving();

/// Call it before binding a TCP socket. No second listener can then share the port, yet a restart gets it at once.
void reserve_port_for(std::uintptr_t socket);

/// Whether binding failed because the port is another program's.
bool is_port_taken(std::error_code error);

}  // namespace brawl::os
