#include <winsock2.h>
// These need winsock2.h first.
#include <iphlpapi.h>
#include <ws2tcpip.h>

#include <array>
#include <string_view>
#include <vector>

#include "shared/os/network.hpp"

namespace brawl::os {
namespace {

/// A linked list that starts at the first element; empty if Windows gives none.
std::vector<IP_ADAPTER_ADDRESSES> list_adapters() {
    std::vector<IP_ADAPTER_ADDRESSES> room;
    ULONG bytes = 0;
    ULONG status = ERROR_BUFFER_OVERFLOW;
    while (status == ERROR_BUFFER_OVERFLOW) {
        room.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        status = ::GetAdaptersAddresses(AF_UNSPEC, GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_DNS_SERVER, nullptr,
                                        room.data(), &bytes);
    }
    if (status != NO_ERROR) room.clear();
    return room;
}

std::string text_of(const sockaddr* address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    const void* number = &reinterpret_cast<const sockaddr_in*>(address)->sin_addr;
    if (address->sa_family == AF_INET6) number = &reinterpret_cast<const sockaddr_in6*>(address)->sin6_addr;
    ::inet_ntop(address->sa_family, number, text.data(), text.size());
    return text.data();
}

bool is_in_use(const IP_ADAPTER_ADDRESSES& adapter) {
    return adapter.OperStatus == IfOperStatusUp && adapter.IfType != IF_TYPE_SOFTWARE_LOOPBACK;
}

/// 0 unless it is IPv4.
std::uint32_t number_of(const SOCKET_ADDRESS& address) {
    if (address.lpSockaddr->sa_family != AF_INET) return 0;
    return ::ntohl(reinterpret_cast<const sockaddr_in*>(address.lpSockaddr)->sin_addr.s_addr);
}

/// Higher is more likely to be the address that a friend in the same house can reach; 0 is of no use.
int rank_of(const IP_ADAPTER_ADDRESSES& adapter, std::string_view address) {
    if (!is_in_use(adapter)) return 0;
    if (address.starts_with("fe80:") || address.starts_with("169.254.")) return 0;
    if (address.contains(':')) return 1;
    // The adapters of virtual machines have no gateway.
    if (adapter.FirstGatewayAddress == nullptr) return 2;
    return adapter.IfType == IF_TYPE_ETHERNET_CSMACD || adapter.IfType == IF_TYPE_IEEE80211 ? 4 : 3;
}

}  // namespace

std::optional<std::string> lan_address() {
    const auto adapters = list_adapters();
    std::optional<std::string> best;
    int best_rank = 0;
    for (const auto* adapter = adapters.empty() ? nullptr : adapters.data(); adapter; adapter = adapter->Next) {
        for (const auto* each = adapter->FirstUnicastAddress; each; each = each->Next) {
            const std::string address = text_of(each->Address.lpSockaddr);
            if (const int rank = rank_of(*adapter, address); rank > best_rank) {
                best = address;
                best_rank = rank;
            }
        }
    }
    return best;
}

std::vector<LocalNetwork> local_networks() {
    const auto adapters = list_adapters();
    std::vector<LocalNetwork> networks;
    for (const auto* adapter = adapters.empty() ? nullptr : adapters.data(); adapter; adapter = adapter->Next) {
        for (const auto* each = adapter->FirstUnicastAddress; each && is_in_use(*adapter); each = each->Next) {
            if (number_of(each->Address) == 0) continue;
            LocalNetwork network{.address = number_of(each->Address),
                                 .mask = static_cast<std::uint32_t>(~(0xffff'ffffULL >> each->OnLinkPrefixLength))};
            for (const auto* router = adapter->FirstGatewayAddress; router && !network.gateway; router = router->Next) {
                if (network.holds(number_of(router->Address))) network.gateway = number_of(router->Address);
            }
            networks.push_back(network);
        }
    }
    return networks;
}

void prepare_process_for_serving() {}

void reserve_port_for(std::uintptr_t socket) {
    // SO_REUSEADDR would let a second server take the same port here.
    const BOOL yes = TRUE;
    ::setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&yes), sizeof yes);
}

bool is_port_taken(std::error_code error) {
    // No port needs privileges here, so a refusal means that someone has reserved it.
    return error.value() == WSAEADDRINUSE || error.value() == WSAEACCES;
}

}  // namespace brawl::os
