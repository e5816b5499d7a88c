#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The two datagrams by which Join finds games: its broadcast, and a host's answer.
namespace brawl::lan {

/// UDP for broadcasts, and TCP, if it is free, for requests to join.
inline constexpr std::uint16_t discovery_port = 7716;
/// A query is padded to this size and no answer is larger, so a forged query cannot multiply traffic.
inline constexpr std::size_t datagram_bytes = 512;

/// What Join shows of a host.
struct Listing {
    std::string host_name;
    /// Empty while the host is in no game.
    std::string game_name;
    int players = 0;
    int seats = 0;

    bool operator==(const Listing&) const = default;
};

struct Announcement {
    Listing listing;
    /// Where to ask to join.
    std::uint16_t port = 0;
    std::string fingerprint;

    bool operator==(const Announcement&) const = default;
};

std::string query_datagram();
std::string to_datagram(const Announcement& announcement);
/// Nothing unless it is an announcement whose names are fit to show.
std::optional<Announcement> parse_announcement(std::string_view datagram);

}  // namespace brawl::lan
