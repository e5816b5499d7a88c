#include <fmt/format.h>
#include <openssl/ssl.h>

#include "server/net/listener.hpp"
#include "shared/wire/certificate.hpp"
#include "shared/wire/frame.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// Both ends of one TLS connection, on one loop.
struct ChannelPair {
    ChannelPair() {
        const auto count = [this](std::string_view) { ++frames; };
        const auto ignore = [](const std::string&) {};
        listener->start({.called = [=, this](const std::string&, const net::Answer& answer) {
            server = answer({.opened = [this] { ++opened; }, .received = count, .refused = ignore, .lost = ignore});
        }});
        wire::Invite invite;
        invite.address = listener->address();
        invite.fingerprint = wire::fingerprint_of(certificate).value();
        client = wire::dial(loop, invite,
                            {.opened = [this] { ++opened; }, .received = count, .refused = ignore, .lost = ignore});
        run_until([this] { return opened == 2; });
    }

    void run_until(const std::function<bool()>& condition) {
        wait_for([&] {
            wire::Timer slice(loop);
            slice.set(std::chrono::milliseconds(5), [this] { loop.stop(); });
            loop.run();
            return condition();
        });
    }

    wire::Loop loop;
    std::string certificate = wire::make_certificate();
    std::unique_ptr<net::Listener> listener =
        net::Listener::open(loop, {.host = "127.0.0.1", .port = 0}, certificate).value();
    std::shared_ptr<wire::Channel> server;
    std::shared_ptr<wire::Channel> client;
    int opened = 0;
    int frames = 0;
};

}  // namespace

TEST_CASE("the server ends TLS with close_notify") {
    const LiveServer server;
    const std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> context(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
    const std::unique_ptr<BIO, void (*)(BIO*)> stream(BIO_new_ssl_connect(context.get()), BIO_free_all);
    const std::string address = fmt::format("127.0.0.1:{}", server.invite.address.port);
    BIO_set_conn_hostname(stream.get(), address.c_str());
    const std::string frame = wire::frame_of(hello("Ann", "Ann", "a wrong secret"));
    REQUIRE(BIO_write(stream.get(), frame.data(), static_cast<int>(frame.size())) > 0);
    std::array<char, 1000> goodbye{};
    REQUIRE(BIO_read(stream.get(), goodbye.data(), goodbye.size()) > 0);
    CHECK(BIO_read(stream.get(), goodbye.data(), goodbye.size()) == 0);
    SSL* session = nullptr;
    BIO_get_ssl(stream.get(), &session);
    CHECK(SSL_get_error(session, 0) == SSL_ERROR_ZERO_RETURN);
}

TEST_CASE("part of a frame counts as a sign of life, in both directions") {
    ChannelPair pair;
    for (const auto& [from, to] : {std::pair(pair.server, pair.client), std::pair(pair.client, pair.server)}) {
        const auto before = std::chrono::steady_clock::now();
        from->write(std::string_view("\0\0\1\0half", 8));
        pair.run_until([&, hearer = to] { return hearer->last_heard() >= before; });
    }
    CHECK(pair.frames == 0);
}

TEST_CASE("one huge frame is no backlog, and arrives with what follows it") {
    ChannelPair pair;
    v1::ServerMessage huge;
    huge.mutable_game_rules()->mutable_map_toml()->resize(20'000'000, 'a');
    pair.server->write(wire::frame_of(huge));
    pair.server->write(wire::frame_of(v1::ServerMessage{}));
    CHECK(pair.server->backlog() == wire::frame_header_bytes);
    pair.run_until([&] { return pair.frames == 2; });
}

}  // namespace brawl::test
