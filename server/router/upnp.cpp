#include <fmt/format.h>

#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/address_v4.hpp>
// After Asio, which must be the first to read Windows' socket headers.
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include "server/router/gateway.hpp"

namespace brawl::router {
namespace {

/// A router may take up to the whole seconds of this to answer.
constexpr int search_ms = 1500;
constexpr unsigned char search_hops = 2;
constexpr int outside_ports_to_try = 10;

// Errors of AddPortMapping.
constexpr int not_authorised = 606;
constexpr int port_taken = 718;
constexpr int only_permanent_leases = 725;

class UpnpGateway : public Gateway {
public:
    UpnpGateway() = default;
    ~UpnpGateway() override { FreeUPNPUrls(&urls_); }
    UpnpGateway(const UpnpGateway&) = delete;
    UpnpGateway& operator=(const UpnpGateway&) = delete;

    bool find(const os::LocalNetwork& network) {
        static constexpr std::array<const char*, 3> kinds{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                                          "urn:schemas-upnp-org:service:WANIPConnection:1", nullptr};
        const std::string from = asio::ip::address_v4(network.address).to_string();
        const std::unique_ptr<UPNPDev, decltype(&freeUPNPDevlist)> devices(
            upnpDiscoverDevices(kinds.data(), search_ms, from.c_str(), /*minissdpdsock=*/"", UPNP_LOCAL_PORT_ANY,
                                /*ipv6=*/0, search_hops, nullptr, /*searchalltypes=*/1),
            &freeUPNPDevlist);
        // Debian 13's miniupnpc takes two more arguments than Debian 12's, and numbers its results differently.
#if MINIUPNPC_API_VERSION >= 18
        const int found = UPNP_GetValidIGD(devices.get(), &urls_, &data_, own_.data(), own_.size() - 1, nullptr, 0);
#else
        const int found = UPNP_GetValidIGD(devices.get(), &urls_, &data_, own_.data(), own_.size() - 1);
#endif
        return found > 0 && urls_.controlURL != nullptr && data_.first.servicetype[0] != '\0';
    }

    std::optional<std::uint32_t> outside_address() override {
        std::array<char, 40> text{};
        if (UPNP_GetExternalIPAddress(urls_.controlURL, data_.first.servicetype, text.data()) ==
            UPNPCOMMAND_HTTP_ERROR) {
            return std::nullopt;
        }
        std::error_code it_has_none;
        return asio::ip::make_address_v4(text.data(), it_has_none).to_uint();
    }

    Result<Forwarding> forward(const Forwarding& wanted) override {
        Forwarding asked = wanted;
        int error = add(asked);
        for (int tried = 1; error == port_taken && tried < outside_ports_to_try && asked.outside_port < UINT16_MAX;
             ++tried) {
            ++asked.outside_port;
            error = add(asked);
        }
        if (error == UPNPCOMMAND_SUCCESS) return asked;
        if (error == not_authorised) return std::unexpected("not allowed");
        if (error == port_taken) return std::unexpected("the ports are taken or not allowed");
        return std::unexpected(error < 0 ? "it stopped answering" : fmt::format("UPnP error {}", error));
    }

    void give_back(const Forwarding& granted) override {
        UPNP_DeletePortMapping(urls_.controlURL, data_.first.servicetype, std::to_string(granted.outside_port).c_str(),
                               "TCP", nullptr);
    }

private:
    int add(const Forwarding& asked) const {
        const auto add_for = [&](std::chrono::seconds lease) {
            return UPNP_AddPortMapping(urls_.controlURL, data_.first.servicetype,
                                       std::to_string(asked.outside_port).c_str(),
                                       std::to_string(asked.inside_port).c_str(), own_.data(), "Interstellar Brawl",
                                       "TCP", nullptr, std::to_string(lease.count()).c_str());
        };
        const int error = add_for(asked.lease);
        return error == only_permanent_leases ? add_for({}) : error;
    }

    /// On Windows, sockets work only while something of Asio's lives, and this may outlive all else.
    asio::io_context sockets_in_use_;
    UPNPUrls urls_{};
    IGDdatas data_{};
    /// This machine's address as the router sees it.
    std::array<char, 64> own_{};
};

}  // namespace

std::unique_ptr<Gateway> upnp_gateway(const os::LocalNetwork& network) {
    auto gateway = std::make_unique<UpnpGateway>();
    if (!gateway->find(network)) return nullptr;
    return gateway;
}

}  // namespace brawl::router
