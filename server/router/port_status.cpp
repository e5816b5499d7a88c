#include "server/router/port_status.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <asio/ip/network_v4.hpp>

namespace brawl::router {
namespace {

using Outcome = PortStatus::Outcome;

/// Providers number their customers from these when they share one public address among them.
constexpr std::array provider_ranges{"100.64.0.0/10", "192.0.0.0/24"};
constexpr std::array private_ranges{"0.0.0.0/8",     "10.0.0.0/8",     "127.0.0.0/8",   "169.254.0.0/16",
                                    "172.16.0.0/12", "192.168.0.0/16", "198.18.0.0/15", "224.0.0.0/3"};

bool is_in(const auto& ranges, std::uint32_t address) {
    return std::ranges::any_of(ranges, [&](const char* text) {
        const asio::ip::network_v4 range = asio::ip::make_network_v4(text);
        return (address & range.netmask().to_uint()) == range.address().to_uint();
    });
}

std::string explain_second_nat(std::uint32_t address, std::uint16_t port) {
    const std::string text = asio::ip::address_v4(address).to_string();
    if (is_in(provider_ranges, address)) {
        return fmt::format(
            "Your router is behind a second NAT, at your provider ({}), so the invite works on your network only. Let "
            "a friend host, share a VPN, or ask the provider for a public IPv4 address.",
            text);
    }
    const std::string finding = address == 0
                                    ? "Your router has no public address: it is behind a second NAT, or offline."
                                    : fmt::format("Your router is behind a second NAT: its own address is {}.", text);
    return fmt::format(
        "{} The invite works on your network only. If the other router is yours, put it in bridge mode, or forward TCP "
        "port {} on both and set your public address as the public host. If not, let a friend host, or share a VPN.",
        finding, port);
}

}  // namespace

std::optional<wire::Address> PortStatus::outside() const {
    if (outcome < Outcome::open) return std::nullopt;
    return wire::Address{asio::ip::address_v4(outside_address).to_string(), outside_port};
}

bool is_public(std::uint32_t address) {
    return !is_in(provider_ranges, address) && !is_in(private_ranges, address);
}

std::string explain(const PortStatus& status, const wire::Address& inside) {
    const std::string by_hand = fmt::format(
        "Or forward TCP port {} to {} yourself and set your public address as the public host, or share a VPN.",
        inside.port, inside.host);
    switch (status.outcome) {
        case Outcome::turned_off:
            return "BRAWL_NO_DISCOVERY is set, so the router was not asked and the invite works on your network only.";
        case Outcome::no_router:
            return "No router answered, so the invite works on your network only. Turn on UPnP or NAT-PMP in the "
                   "router's settings. " +
                   by_hand;
        case Outcome::second_nat: return explain_second_nat(status.outside_address, inside.port);
        case Outcome::refused:
            return fmt::format(
                "The router refused to open a port ({}), so the invite works on your network only. Allow this "
                "computer in the router's UPnP settings. {}",
                status.cause, by_hand);
        case Outcome::open:
            return fmt::format("The router has opened port {}. The invite works on the internet and on your network.",
                               status.outside_port);
        case Outcome::no_router_needed: break;
    }
    return "This computer has a public address of its own, so the invite works on the internet with no router's help.";
}

}  // namespace brawl::router
