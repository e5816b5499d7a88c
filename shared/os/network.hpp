#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <system_error>

// What Asio does not cover.
namespace brawl::os {

/// This machine's address on its local network, IPv4 if it has one.
std::optional<std::string> lan_address();

/// Allows as many sockets as the system will, and turns a broken pipe or a file size limit into an ordinary error.
void prepare_process_for_serving();

/// Call it before binding a TCP socket. No second listener can then share the port, yet a restart gets it at once.
void reserve_port_for(std::uintptr_t socket);

/// Whether binding failed because the port is another program's.
bool is_port_taken(std::error_code error);

}  // namespace brawl::os
