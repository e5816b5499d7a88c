// NAT-PMP (RFC 6886): each request is one datagram to the default gateway, and so is its answer.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>

#include "server/router/gateway.hpp"

namespace brawl::router {
namespace {

constexpr std::uint16_t nat_pmp_port = 5351;
/// The standard goes on doubling for two minutes, but a router that ignores NAT-PMP must not keep UPnP waiting.
constexpr std::array waits_for_answer{std::chrono::milliseconds(250), std::chrono::milliseconds(500)};

enum class Operation : std::uint8_t { address = 0, map_tcp = 2 };
enum class ResultCode : std::uint16_t {
    granted = 0,
    unknown_version = 1,
    not_allowed = 2,
    no_network = 3,
    no_room = 4
};
constexpr unsigned answer_flag = 128;

/// Every number is big-endian.
struct Datagram {
    std::array<std::uint8_t, 16> bytes{};
    std::size_t size = 0;

    void add(std::uint32_t number, int width) {
        while (width-- > 0) bytes[size++] = static_cast<std::uint8_t>(number >> (8 * width));
    }
    std::uint32_t number_at(std::size_t place, std::size_t width) const {
        std::uint32_t number = 0;
        while (width-- > 0) number = number << 8 | bytes[place++];
        return number;
    }
    ResultCode result() const { return static_cast<ResultCode>(number_at(2, 2)); }
};

Datagram request_for(Operation operation) {
    Datagram request;
    // The first of these two bytes is the version, 0.
    request.add(static_cast<std::uint32_t>(operation), 2);
    return request;
}

class NatPmpGateway : public Gateway {
public:
    explicit NatPmpGateway(DatagramExchange exchange) : exchange_(std::move(exchange)) {}

    std::optional<std::uint32_t> outside_address() override {
        const auto answer = ask(request_for(Operation::address), 12);
        if (answer && answer->result() == ResultCode::no_network) return 0;
        if (!answer || answer->result() != ResultCode::granted) return std::nullopt;
        return answer->number_at(8, 4);
    }

    Result<Forwarding> forward(const Forwarding& wanted) override {
        Datagram request = request_for(Operation::map_tcp);
        request.add(0, 2);
        request.add(wanted.inside_port, 2);
        request.add(wanted.outside_port, 2);
        request.add(wanted.lease.count(), 4);
        const auto answer = ask(request, 16);
        if (!answer) return std::unexpected("it stopped answering");
        if (answer->result() == ResultCode::not_allowed) return std::unexpected("not allowed");
        if (answer->result() == ResultCode::no_room) return std::unexpected("no port is free");
        const Forwarding granted{.inside_port = static_cast<std::uint16_t>(answer->number_at(8, 2)),
                                 .outside_port = static_cast<std::uint16_t>(answer->number_at(10, 2)),
                                 .lease = std::chrono::seconds(answer->number_at(12, 4))};
        if (answer->result() != ResultCode::granted || granted.inside_port != wanted.inside_port ||
            granted.outside_port == 0) {
            return std::unexpected(fmt::format("NAT-PMP error {}", answer->number_at(2, 2)));
        }
        return granted;
    }

    void give_back(const Forwarding& granted) override { std::ignore = forward({.inside_port = granted.inside_port}); }

private:
    /// A refusal may be shorter than `answer_bytes`.
    std::optional<Datagram> ask(const Datagram& request, std::size_t answer_bytes) const {
        const std::string bytes = exchange_({reinterpret_cast<const char*>(request.bytes.data()), request.size});
        Datagram answer;
        answer.size = std::min(bytes.size(), answer.bytes.size());
        std::copy_n(bytes.begin(), answer.size, answer.bytes.begin());
        if (answer.size < 4 || answer.number_at(0, 2) != request.number_at(0, 2) + answer_flag) return std::nullopt;
        if (answer.result() == ResultCode::granted && answer.size < answer_bytes) return std::nullopt;
        return answer;
    }

    DatagramExchange exchange_;
};

std::string exchange_with_gateway(const os::LocalNetwork& network, std::string_view request) try {
    asio::io_context context;
    asio::ip::udp::socket socket(context, {asio::ip::address_v4(network.address), 0});
    // A connected socket hears only the gateway.
    socket.connect({asio::ip::address_v4(network.gateway), nat_pmp_port});
    std::string answer(Datagram{}.bytes.size(), '\0');
    std::size_t received = 0;
    socket.async_receive(asio::buffer(answer),
                         [&](std::error_code error, std::size_t size) { received = error ? 0 : size; });
    for (const auto wait : waits_for_answer) {
        if (context.stopped()) break;
        socket.send(asio::buffer(request));
        context.run_for(wait);
    }
    return answer.substr(0, received);
} catch (const std::system_error&) {
    return {};
}

}  // namespace

std::unique_ptr<Gateway> nat_pmp_gateway(const os::LocalNetwork& network) {
    return network.gateway == 0 ? nullptr : nat_pmp_over(std::bind_front(exchange_with_gateway, network));
}

std::unique_ptr<Gateway> nat_pmp_over(DatagramExchange exchange) {
    return std::make_unique<NatPmpGateway>(std::move(exchange));
}

}  // namespace brawl::router
