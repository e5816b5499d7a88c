#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/ssl/context.hpp>
#include <chrono>
#include <expected>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace brawl::wire {

/// OpenSSL on a socket that never blocks. Asio's own TLS stream keeps 68 KiB of buffers for every connection; this
/// keeps none while the connection is quiet.
///
/// It reads the socket itself. What it has to send gathers in `output`, so that no call ever waits for a write.
class TlsSession {
public:
    enum class Side : bool { server, client };

    /// The socket must outlive it.
    TlsSession(asio::ip::tcp::socket& socket, asio::ssl::context& context, Side side);
    TlsSession(const TlsSession&) = delete;
    TlsSession& operator=(const TlsSession&) = delete;

    /// These two fail with `would_block` when more must come first, and with `eof` once the other side has hung up.
    std::expected<void, std::error_code> shake_hands();
    std::expected<std::string_view, std::error_code> read(std::span<char> buffer);
    void write(std::string_view bytes);
    /// Adds `close_notify`, once, unless the session has broken or never began.
    void close();

    /// Empty if the other side has shown no certificate.
    std::string peer_fingerprint() const;
    std::chrono::steady_clock::time_point last_heard() const { return last_heard_; }

    std::string output;

private:
    static BIO_METHOD* make_transport();
    std::error_code cause_of_failure(int result);

    asio::ip::tcp::socket& socket_;
    std::unique_ptr<SSL, void (*)(SSL*)> ssl_;
    std::error_code socket_error_;
    std::chrono::steady_clock::time_point last_heard_ = std::chrono::steady_clock::now();
    bool may_close_ = false;
};

}  // namespace brawl::wire
