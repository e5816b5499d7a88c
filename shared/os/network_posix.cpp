#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <string_view>

#include "shared/os/network.hpp"

namespace brawl::os {
namespace {

bool is_in_use(const ifaddrs& interface) {
    const unsigned wanted = IFF_UP | IFF_RUNNING;
    return (interface.ifa_flags & (wanted | IFF_LOOPBACK)) == wanted;
}

std::uint32_t number_of(const sockaddr* address) {
    return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}

/// The kernel lists the preferred default route first.
std::uint32_t gateway_on(const LocalNetwork& network) {
    std::ifstream routes("/proc/thread-self/net/route");
    for (std::string line; std::getline(routes, line);) {
        std::string device;
        std::uint32_t destination = 0;
        std::uint32_t gateway = 0;
        std::istringstream(line) >> device >> std::hex >> destination >> gateway;
        if (destination == 0 && gateway != 0 && network.holds(ntohl(gateway))) return ntohl(gateway);
    }
    return 0;
}

/// Higher is more likely to be the address that a friend in the same house can reach; 0 is of no use.
int rank_of(const ifaddrs& interface, std::string_view address) {
    if (!is_in_use(interface)) return 0;
    if (address.starts_with("fe80:") || address.starts_with("169.254.")) return 0;
    const std::string_view name = interface.ifa_name;
    if (name.starts_with("docker") || name.starts_with("br-") || name.starts_with("virbr") ||
        name.starts_with("podman")) {
        return 1;
    }
    if (interface.ifa_addr->sa_family == AF_INET6) return 2;
    return (interface.ifa_flags & IFF_POINTOPOINT) != 0 ? 3 : 4;
}

}  // namespace

std::optional<std::string> lan_address() {
    ifaddrs* interfaces = nullptr;
    if (::getifaddrs(&interfaces) != 0) return std::nullopt;
    std::optional<std::string> best;
    int best_rank = 0;
    for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr) continue;
        const socklen_t size = each->ifa_addr->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
        std::array<char, NI_MAXHOST> text{};
        if (::getnameinfo(each->ifa_addr, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST) != 0) continue;
        if (const int rank = rank_of(*each, text.data()); rank > best_rank) {
            best = text.data();
            best_rank = rank;
        }
    }
    ::freeifaddrs(interfaces);
    return best;
}

std::vector<LocalNetwork> local_networks() {
    ifaddrs* interfaces = nullptr;
    if (::getifaddrs(&interfaces) != 0) return {};
    std::vector<LocalNetwork> networks;
    for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET || !is_in_use(*each)) continue;
        LocalNetwork network{.address = number_of(each->ifa_addr), .mask = number_of(each->ifa_netmask)};
        network.gateway = gateway_on(network);
        networks.push_back(network);
    }
    ::freeifaddrs(interfaces);
    return networks;
}

void prepare_process_for_serving() {
    rlimit files{};
    if (::getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void reserve_port_for(std::uintptr_t socket) {
    const int yes = 1;
    ::setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

bool is_port_taken(std::error_code error) {
    return error.value() == EADDRINUSE;
}

}  // namespace brawl::os
