#include "shared/wire/invite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/crypto.hpp"

namespace brawl::wire {
namespace {

constexpr std::string_view scheme = "brawl://";
/// As a fragment, it is skipped by the parser of 0.1.0 and by those that read an invite as a URL.
constexpr std::string_view lan_mark = "#lan=";
constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyz0123456789-._";
constexpr std::string_view ipv6_letters = "0123456789abcdef:.";
constexpr std::size_t max_pasted_bytes = 4096;
constexpr std::size_t max_host_length = 253;

bool made_of(std::string_view text, std::string_view letters) {
    return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

/// Mail and chat programs wrap long lines, some with invisible characters, and mark each line of a quotation.
std::string without_spaces(std::string_view text) {
    static constexpr std::array<std::string_view, 11> spaces{" ",      "\t",     "\r",     "\n",     ">",     "\u00a0",
                                                             "\u00ad", "\u200b", "\u202f", "\u2060", "\ufeff"};
    std::string joined;
    while (!text.empty()) {
        const auto* space = std::ranges::find_if(spaces, [&](std::string_view s) { return text.starts_with(s); });
        if (space == spaces.end()) joined += text.front();
        text.remove_prefix(space == spaces.end() ? 1 : space->size());
    }
    return joined;
}

Result<std::uint16_t> parse_port(std::string_view text) {
    std::uint16_t port = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), port);
    if (error != std::errc{} || end != text.end() || port == 0) {
        return refuse("The port \"{}\" is not a number from 1 to 65535.", printable(text, 12));
    }
    return port;
}

/// A slash ends it, because the spaces before any words that follow an invite have gone by now.
Result<std::optional<Address>> parse_lan_part(std::string_view after_fingerprint) {
    if (after_fingerprint.starts_with('/')) after_fingerprint.remove_prefix(1);
    if (!after_fingerprint.starts_with(lan_mark)) return std::nullopt;
    const std::string_view text = after_fingerprint.substr(lan_mark.size());
    const std::size_t end = text.find('/');
    if (end == std::string_view::npos) {
        return std::unexpected("The invite is cut short. Copy all of it, up to and with the last slash.");
    }
    const auto address = parse_address(text.substr(0, end));
    if (!address) return std::unexpected("The invite's LAN address is damaged. Copy the invite again.");
    return *address;
}

}  // namespace

std::string without_escapes(std::string_view url) {
    std::string plain;
    while (!url.empty()) {
        unsigned char byte = url.front();
        const bool escaped = url.starts_with('%') && url.size() >= 3 && is_hex(keyword(url.substr(1, 2)), 2);
        if (escaped) std::from_chars(url.data() + 1, url.data() + 3, byte, 16);
        plain += static_cast<char>(byte);
        url.remove_prefix(escaped ? 3 : 1);
    }
    return plain;
}

std::string random_secret() {
    return to_hex(random_bytes(secret_length / 2));
}

Result<Address> parse_address(std::string_view text, std::uint16_t usual_port) {
    if (text.contains('/')) {
        return refuse("\"{}\" is not a host name or an IP address: it has a slash.", printable(text));
    }
    const std::string lowered = keyword(text);
    std::string_view host = lowered;
    Result<std::uint16_t> port = usual_port;
    const std::size_t colon = host.rfind(':');
    if (colon != std::string_view::npos && (host.find(':') == colon || host.substr(0, colon).ends_with(']'))) {
        port = parse_port(host.substr(colon + 1));
        host = host.substr(0, colon);
    }
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    const bool ipv6 = std::ranges::count(host, ':') >= 2;
    if (host.size() > max_host_length || !made_of(host, ipv6 ? ipv6_letters : name_letters)) {
        return refuse("\"{}\" is not a host name or an IP address.", printable(text));
    }
    if (!port) return std::unexpected(port.error());
    return Address{.host = std::string(host), .port = *port};
}

Result<Invite> parse_invite(std::string_view text) {
    if (text.size() > max_pasted_bytes) return std::unexpected("That is far too long to be an invite.");
    const std::string joined = keyword(without_spaces(without_escapes(text)));
    const std::size_t start = joined.find(scheme);
    if (start == std::string::npos) return std::unexpected("That is not an invite: an invite starts with brawl://.");
    const std::string_view rest = std::string_view(joined).substr(start + scheme.size());

    const std::size_t first = rest.find('/');
    const std::size_t second = first == std::string_view::npos ? first : rest.find('/', first + 1);
    if (second == std::string_view::npos || rest.size() - second - 1 < fingerprint_length) {
        return std::unexpected("The invite is cut short. Copy all of it: brawl://HOST:PORT/SECRET/FINGERPRINT.");
    }
    const auto address = parse_address(rest.substr(0, first));
    if (!address) return std::unexpected(address.error());

    Invite invite{.address = *address,
                  .secret = std::string(rest.substr(first + 1, second - first - 1)),
                  .fingerprint = std::string(rest.substr(second + 1, fingerprint_length))};
    if (!is_hex(invite.secret, secret_length)) {
        return std::unexpected("The invite's secret is damaged. Copy the invite again.");
    }
    if (!is_hex(invite.fingerprint, fingerprint_length)) {
        return std::unexpected("The invite's fingerprint is damaged. Copy the invite again.");
    }
    const auto lan = parse_lan_part(rest.substr(second + 1 + fingerprint_length));
    if (!lan) return std::unexpected(lan.error());
    invite.lan = *lan;
    return invite;
}

std::string to_text(const Address& address) {
    if (address.host.contains(':')) return fmt::format("[{}]:{}", address.host, address.port);
    return fmt::format("{}:{}", address.host, address.port);
}

std::string to_text(const Invite& invite) {
    const std::string lan = invite.lan ? fmt::format("{}{}/", lan_mark, to_text(*invite.lan)) : "";
    return fmt::format("{}{}/{}/{}{}", scheme, to_text(invite.address), invite.secret, invite.fingerprint, lan);
}

}  // namespace brawl::wire
