#pragma once

#include <string>
#include <string_view>

#include "shared/game/units.hpp"

namespace brawl::alerts {

enum class Service : std::uint8_t { discord, slack, ntfy };
inline constexpr std::array<std::string_view, 3> service_names{"discord", "slack", "ntfy"};

/// Where alerts go. Whoever knows the address can post there, so it is never logged or quoted in an error.
struct Webhook {
    /// Scheme, host and port.
    std::string origin;
    /// With any query.
    std::string path;
    Service service = Service::discord;

    bool operator==(const Webhook&) const = default;
};

/// An empty `service` is Discord.
Result<Webhook> parse_webhook(std::string_view address, std::string_view service);

}  // namespace brawl::alerts
