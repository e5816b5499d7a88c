#pragma once

#include <array>
#include <asio/ip/tcp.hpp>
#include <asio/ssl/context.hpp>
#include <asio/ssl/stream.hpp>
#include <optional>

#include "shared/wire/channel.hpp"
#include "shared/wire/frame.hpp"

namespace brawl::wire {

/// The settings that both sides use: TLS 1.3 alone, and no resumed sessions.
asio::ssl::context tls_context(asio::ssl::context::method method);

/// The channel itself. Dialling and answering differ only in how they come by a socket and shake hands.
class TlsChannel : public Channel, public std::enable_shared_from_this<TlsChannel> {
public:
    TlsChannel(Loop& loop, asio::ip::tcp::socket socket, std::size_t max_bytes, ChannelEvents events);

    void write(std::string_view frame) override;
    std::size_t backlog() const override { return writing_.size() + waiting_.size(); }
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
    void read();
    void deliver(std::string_view bytes);
    void flush();
    void after_write(std::error_code error);

    Loop& loop_;
    asio::ip::tcp::socket socket_;
    /// Made at the handshake, so that a silent connection costs next to nothing.
    std::optional<asio::ssl::stream<asio::ip::tcp::socket&>> stream_;
    ChannelEvents events_;
    FrameReader reader_;
    std::array<char, 4096> incoming_{};
    std::string writing_;
    std::string waiting_;
    bool open_ = false;
    bool flushing_ = false;
    bool refusing_ = false;
    /// The owner has let go, or has been told of the loss.
    bool done_ = false;
    std::function<void()> closed_;
    Timer linger_;
};

}  // namespace brawl::wire
