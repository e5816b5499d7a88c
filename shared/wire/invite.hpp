#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "shared/game/units.hpp"

namespace brawl::wire {

inline constexpr std::uint16_t default_port = 7717;
/// Both in hexadecimal digits: 128 random bits, and the SHA-256 of the server's certificate.
inline constexpr std::size_t secret_length = 32;
inline constexpr std::size_t fingerprint_length = 64;

struct Address {
    /// A name, or an IPv4 or IPv6 address without brackets.
    std::string host;
    std::uint16_t port = default_port;

    bool operator==(const Address&) const = default;
};

/// All that a friend needs to get in: `brawl://HOST:PORT/SECRET/FINGERPRINT`, and perhaps `#lan=ADDRESS:PORT/`.
struct Invite {
    Address address;
    std::string secret;
    /// It stays the same when the address or the secret changes, so it is what names a server.
    std::string fingerprint;
    /// For friends in the host's own house, since many routers do not lead their outside address back in.
    std::optional<Address> lan;

    bool operator==(const Invite&) const = default;
};

/// Turns each `%23` or the like, which a browser or a desktop puts into a link, back into its byte.
std::string without_escapes(std::string_view url);

/// A new secret for an invite, or key for a manager.
std::string random_secret();

/// Reads `name`, `name:7717`, `10.0.0.2:7717`, `[::1]:7717` or `::1`.
Result<Address> parse_address(std::string_view text, std::uint16_t usual_port = default_port);

/// Takes an invite as people paste it: in any letter case, wrapped over lines, or with quotes or words around it.
Result<Invite> parse_invite(std::string_view text);

std::string to_text(const Address& address);
std::string to_text(const Invite& invite);

}  // namespace brawl::wire
