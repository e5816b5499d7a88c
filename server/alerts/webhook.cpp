#include "server/alerts/webhook.hpp"

#include <algorithm>
#include <charconv>

#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"

namespace brawl::alerts {
namespace {

constexpr std::size_t max_address_length = 2000;

bool is_host_and_port(std::string_view authority) {
    const std::size_t colon = authority.rfind(':');
    if (colon != std::string_view::npos && !authority.ends_with(']')) {
        std::uint16_t port = 0;
        const char* end = authority.data() + authority.size();
        const auto read = std::from_chars(authority.data() + colon + 1, end, port);
        if (read.ptr != end || port == 0) return false;
        authority = authority.substr(0, colon);
    }
    const bool numeric = authority.size() > 2 && authority.starts_with('[') && authority.ends_with(']');
    if (numeric) authority = authority.substr(1, authority.size() - 2);
    const char* allowed = numeric ? "0123456789abcdef:" : "0123456789abcdefghijklmnopqrstuvwxyz.-_";
    return !authority.empty() && authority.find_first_not_of(allowed) == std::string_view::npos;
}

}  // namespace

Result<Webhook> parse_webhook(std::string_view address, std::string_view service) {
    const auto* named = std::ranges::find(service_names, keyword(service));
    if (named == service_names.end() && !keyword(service).empty()) {
        return refuse("The webhook's format must be discord, slack or ntfy.");
    }
    auto url = clean_line(address, max_address_length, "The webhook's address");
    if (!url) return std::unexpected(url.error());
    url->resize(std::min(url->find('#'), url->size()));
    if (!keyword(*url).starts_with("https://") && !keyword(*url).starts_with("http://")) {
        return refuse("The webhook's address must begin with https:// or http://.");
    }
    if (!std::ranges::all_of(*url, [](char letter) { return letter > ' ' && letter <= '~'; })) {
        return refuse("The webhook's address has a space or a letter outside ASCII in it. Copy it again.");
    }
    const std::size_t host_at = url->find("//") + 2;
    const std::size_t path_at = std::min(url->find_first_of("/?", host_at), url->size());
    Webhook webhook{.origin = keyword(url->substr(0, path_at)), .path = url->substr(path_at)};
    if (!is_host_and_port(std::string_view(webhook.origin).substr(host_at))) {
        return refuse("The webhook's address needs a host name, with no user name and at most a port, after the //.");
    }
    if (!webhook.path.starts_with('/')) webhook.path.insert(0, "/");
    if (named != service_names.end()) webhook.service = static_cast<Service>(named - service_names.begin());
    return webhook;
}

}  // namespace brawl::alerts
