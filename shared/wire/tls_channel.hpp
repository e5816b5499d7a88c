#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/ssl/context.hpp>
#include <optional>

#include "shared/wire/channel.hpp"
#include "shared/wire/frame.hpp"
#include "shared/wire/tls_session.hpp"

namespace brawl::wire {

/// The settings that both sides use: TLS 1.3 alone, and no resumed sessions.
asio::ssl::context tls_context(asio::ssl::context::method method);

/// The channel itself. Dialling and answering differ only in how they come by a socket and shake hands.
class TlsChannel : public Channel, public std::enable_shared_from_this<TlsChannel> {
public:
    TlsChannel(Loop& loop, asio::ip::tcp::socket socket, std::size_t max_bytes, ChannelEvents events);

    void write(std::string_view frame) override;
    std::size_t backlog() const override;
    std::chrono::steady_clock::time_point last_heard() const override;
    void allow(std::size_t max_bytes) override { reader_.allow(max_bytes); }
    void close(std::function<void()> closed) override;
    void drop() override;

protected:
    asio::ip::tcp::socket& socket() { return socket_; }
    bool is_done() const { return done_; }
    /// A client gives the fingerprint that it expects, and a server none.
    void shake_hands(asio::ssl::context& context, const std::optional<std::string>& fingerprint);
    void fail(const std::string& reason);

private:
    /// Calls `step` once there is more to read.
    void await_input(void (TlsChannel::*step)());
    void continue_handshake();
    void read();
    void deliver(std::string_view bytes);
    void flush();
    void send_output();

    Loop& loop_;
    asio::ip::tcp::socket socket_;
    /// Made at the handshake, so that a silent connection costs next to nothing.
    std::optional<TlsSession> session_;
    std::optional<std::string> fingerprint_;
    ChannelEvents events_;
    FrameReader reader_;
    /// Frames that are not encrypted yet, and the bytes that the socket is taking.
    std::string waiting_;
    std::string writing_;
    /// Since all was last sent.
    std::size_t largest_frame_ = 0;
    bool open_ = false;
    bool refusing_ = false;
    /// The owner has let go, or has been told of the loss.
    bool done_ = false;
    std::function<void()> closed_;
    Timer linger_;
};

}  // namespace brawl::wire
