#include "server/net/listener.hpp"

#include <fmt/format.h>

#include <asio/ip/v6_only.hpp>

#include "server/net/paced_channel.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"
#include "shared/os/network.hpp"
#include "shared/wire/limits.hpp"
#include "shared/wire/tls_channel.hpp"

namespace brawl::net {
namespace {

using asio::ip::tcp;

constexpr unsigned char tls_handshake_record = 0x16;
constexpr std::chrono::milliseconds pause_after_error{100};
constexpr std::string_view reply_to_plain_text =
    "HTTP/1.0 400 Bad Request\r\nContent-Type: text/plain\r\n\r\n"
    "This is an Interstellar Brawl server, which speaks TLS 1.3. Paste its invite into the game to join.\n";

class AnsweredChannel : public wire::TlsChannel {
public:
    AnsweredChannel(wire::Loop& loop, tcp::socket socket, wire::ChannelEvents events)
        : TlsChannel(loop, std::move(socket), wire::max_hello_bytes, std::move(events)) {}

    void await_first_byte(asio::ssl::context& context) {
        socket().async_receive(asio::buffer(&first_byte_, 1), tcp::socket::message_peek,
                               [this, self = shared_from_this(), &context](std::error_code error, std::size_t) {
                                   if (error || is_done()) return fail(error.message());
                                   if (first_byte_ != tls_handshake_record) return explain();
                                   shake_hands(context, std::nullopt);
                               });
    }

private:
    void explain() {
        std::error_code ignored;
        std::ignore = socket().non_blocking(true, ignored);
        // Closing with the request unread would reset the connection before the reply is seen.
        std::string request(wire::max_hello_bytes, '\0');
        socket().read_some(asio::buffer(request), ignored);
        socket().write_some(asio::buffer(reply_to_plain_text), ignored);
        fail("It does not speak TLS.");
    }

    unsigned char first_byte_ = 0;
};

std::string origin_of(const asio::ip::address& address) {
    if (address.is_v4() || address.to_v6().is_v4_mapped()) return address.to_string();
    // One IPv6 customer commands a whole /64.
    const auto bytes = address.to_v6().to_bytes();
    return {bytes.begin(), bytes.begin() + 8};
}

std::error_code listen_on(tcp::acceptor& acceptor, const tcp::endpoint& endpoint) {
    try {
        acceptor.close();
        acceptor.open(endpoint.protocol());
        os::reserve_port_for(acceptor.native_handle());
        if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false));
        acceptor.bind(endpoint);
        acceptor.listen();
        return {};
    } catch (const std::system_error& error) {
        return error.code();
    }
}

std::error_code listen_on(tcp::acceptor& acceptor, const std::string& host, std::uint16_t port) {
    std::error_code error;
    std::vector<tcp::endpoint> choices{{tcp::v6(), port}, {tcp::v4(), port}};
    if (!host.empty()) {
        const auto found = tcp::resolver(acceptor.get_executor())
                               .resolve(host, std::to_string(port), tcp::resolver::numeric_service, error);
        choices.assign(found.begin(), found.end());
    }
    for (const tcp::endpoint& choice : choices) {
        error = listen_on(acceptor, choice);
        if (!error || os::is_port_taken(error)) break;
    }
    return error;
}

std::string explanation_of(std::error_code error, const Binding& binding) {
    if (os::is_port_taken(error)) {
        return fmt::format("Port {} is already in use. Stop the program that has it, or choose another with --port.",
                           binding.port);
    }
    if (error == asio::error::access_denied) {
        return fmt::format("This user may not listen on port {}. Choose one above 1023 with --port.", binding.port);
    }
    return fmt::format("Cannot listen on \"{}\": {}. Give --bind an address of this machine, or leave it out.",
                       printable(binding.host), error.message());
}

class SocketListener : public Listener {
public:
    SocketListener(wire::Loop& loop, tcp::acceptor acceptor, asio::ssl::context context)
        : loop_(loop), acceptor_(std::move(acceptor)), context_(std::move(context)), pause_(loop) {}

    wire::Address address() const override {
        const tcp::endpoint local = acceptor_.local_endpoint();
        return {.host = local.address().is_unspecified() ? "" : local.address().to_string(), .port = local.port()};
    }

    void start(ListenerEvents events) override {
        events_ = std::move(events);
        accept();
    }

    void stop() override {
        pause_.cancel();
        acceptor_.close();
    }

private:
    void accept() {
        acceptor_.async_accept(caller_, [this](std::error_code error, tcp::socket socket) {
            if (!acceptor_.is_open()) return;
            if (error && !(error == asio::error::no_descriptors && events_.make_room())) {
                return pause_.set(pause_after_error, [this] { accept(); });
            }
            if (!error) answer(socket);
            accept();
        });
    }

    void answer(tcp::socket& socket) {
        events_.called(origin_of(caller_.address()), [&](wire::ChannelEvents events) {
            return paced_channel(std::move(events), [&](wire::ChannelEvents inner) {
                auto channel = std::make_shared<AnsweredChannel>(loop_, std::move(socket), std::move(inner));
                channel->await_first_byte(context_);
                return channel;
            });
        });
    }

    wire::Loop& loop_;
    tcp::acceptor acceptor_;
    asio::ssl::context context_;
    tcp::endpoint caller_;
    ListenerEvents events_;
    wire::Timer pause_;
};

}  // namespace

Result<std::unique_ptr<Listener>> Listener::open(wire::Loop& loop, const Binding& binding,
                                                 std::string_view certificate) {
    asio::ssl::context context = wire::tls_context(asio::ssl::context::tls_server);
    std::error_code error;
    std::ignore = context.use_certificate(asio::buffer(certificate), asio::ssl::context::pem, error);
    if (!error) std::ignore = context.use_private_key(asio::buffer(certificate), asio::ssl::context::pem, error);
    if (error) return refuse("The server's certificate is damaged ({}). Restore a backup.", error.message());

    tcp::acceptor acceptor(loop.context());
    error = listen_on(acceptor, binding.host, binding.port);
    // The next ones first, so that the same busy port leads to the same invite.
    constexpr int ports_tried = 10;
    const int last_port = binding.any_port_if_busy ? std::min(binding.port + ports_tried, 0xffff) : 0;
    for (int port = binding.port + 1; os::is_port_taken(error) && port <= last_port; ++port) {
        error = listen_on(acceptor, binding.host, static_cast<std::uint16_t>(port));
    }
    if (os::is_port_taken(error) && binding.any_port_if_busy) error = listen_on(acceptor, binding.host, 0);
    if (error) return std::unexpected(explanation_of(error, binding));
    return std::make_unique<SocketListener>(loop, std::move(acceptor), std::move(context));
}

}  // namespace brawl::net
