#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <array>
#include <csignal>
#include <string_view>

#include "shared/os/network.hpp"

namespace brawl::os {
namespace {

/// Higher is more likely to be the address that a friend in the same house can reach; 0 is of no use.
int rank_of(const ifaddrs& interface, std::string_view address) {
    const unsigned wanted = IFF_UP | IFF_RUNNING;
    if ((interface.ifa_flags & (wanted | IFF_LOOPBACK)) != wanted) return 0;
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
