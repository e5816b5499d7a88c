#include "shared/wire/lookup.hpp"

#include <algorithm>
#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <thread>

#include "shared/game/refusal.hpp"

namespace brawl::wire {
namespace {

constexpr std::size_t max_addresses_of_a_family = 8;

Result<IpAddresses> addresses_of(const std::string& host) try {
    asio::io_context context;
    const auto entries = asio::ip::tcp::resolver(context).resolve(host, "0", asio::ip::tcp::resolver::numeric_service);
    // The system's first choice stays first.
    std::array<IpAddresses, 2> families;
    for (const auto& entry : entries) {
        const bool like_first = entry.endpoint().protocol() == entries.begin()->endpoint().protocol();
        families[like_first ? 0 : 1].push_back(entry.endpoint().address());
    }
    IpAddresses addresses;
    for (std::size_t place = 0; place < max_addresses_of_a_family; ++place) {
        for (const IpAddresses& family : families) {
            if (place < family.size()) addresses.push_back(family[place]);
        }
    }
    return addresses;
} catch (const std::system_error& error) {
    return refuse("Cannot find {}: {}.", host, error.code().message());
}

}  // namespace

Lookup::Lookup(Loop& loop, const std::string& host, std::function<void(const Result<IpAddresses>&)> found)
    : inbox_(loop) {
    const auto answer = [send = inbox_.sender(), tell = std::move(found)](const Result<IpAddresses>& addresses) {
        send([tell, addresses] { tell(addresses); });
    };
    std::error_code is_a_name;
    const asio::ip::address numeric = asio::ip::make_address(host, is_a_name);
    if (is_a_name) {
        // Asio's own asynchronous look-up makes its loop wait, when it ends, for a name server that may never answer.
        std::thread([answer, host] { answer(addresses_of(host)); }).detach();
    } else {
        answer(IpAddresses{numeric});
    }
}

}  // namespace brawl::wire
