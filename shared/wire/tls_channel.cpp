#include "shared/wire/tls_channel.hpp"

#include <asio/write.hpp>

#include "shared/wire/certificate.hpp"

namespace brawl::wire {
namespace {

constexpr std::chrono::milliseconds linger_time{500};

std::string cause_of(std::error_code error) {
    if (error == asio::error::eof || error == asio::ssl::error::stream_truncated) return "The other side hung up.";
    return "The connection broke: " + error.message() + ".";
}

}  // namespace

asio::ssl::context tls_context(asio::ssl::context::method method) {
    asio::ssl::context context(method);
    SSL_CTX* native = context.native_handle();
    SSL_CTX_set_min_proto_version(native, TLS1_3_VERSION);
    SSL_CTX_set_session_cache_mode(native, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_num_tickets(native, 0);
    return context;
}

TlsChannel::TlsChannel(Loop& loop, asio::ip::tcp::socket socket, std::size_t max_bytes, ChannelEvents events)
    : loop_(loop), socket_(std::move(socket)), events_(std::move(events)), reader_(max_bytes), linger_(loop) {}

void TlsChannel::shake_hands(asio::ssl::context& context, const std::optional<std::string>& fingerprint) {
    std::error_code shown_by_the_handshake;
    std::ignore = socket_.set_option(asio::ip::tcp::no_delay(true), shown_by_the_handshake);
    stream_.emplace(socket_, context);
    const auto side = fingerprint ? asio::ssl::stream_base::client : asio::ssl::stream_base::server;
    stream_->async_handshake(side, [this, self = shared_from_this(), fingerprint](std::error_code error) {
        if (done_) return;
        if (error) return fail("What answered is not an Interstellar Brawl server (" + error.message() + ").");
        // The handshake has proved that the server holds this certificate's key.
        const X509* certificate = SSL_get0_peer_certificate(stream_->native_handle());
        if (fingerprint && (certificate == nullptr || fingerprint_of(*certificate) != *fingerprint)) {
            return fail("The server's certificate does not match the invite's fingerprint. Ask for a new invite.");
        }
        open_ = true;
        read();
        events_.opened();
    });
}

void TlsChannel::read() {
    stream_->async_read_some(asio::buffer(incoming_),
                             [this, self = shared_from_this()](std::error_code error, std::size_t size) {
                                 if (error) return fail(cause_of(error));
                                 // Reading goes on while closing: unread bytes would reset the connection, and the
                                 // other side could lose the last frame.
                                 if (!done_ && !refusing_) deliver({incoming_.data(), size});
                                 if (socket_.is_open()) read();
                             });
}

void TlsChannel::deliver(std::string_view bytes) {
    reader_.feed(bytes);
    while (!done_) {
        const auto frame = reader_.next();
        if (!frame) {
            refusing_ = true;
            return events_.refused(frame.error());
        }
        if (!*frame) return;
        events_.received(**frame);
    }
}

void TlsChannel::write(std::string_view frame) {
    if (done_) return;
    waiting_ += frame;
    // Frames written in one go leave in one system call.
    if (!std::exchange(flushing_, true)) loop_.post([self = shared_from_this()] { self->flush(); });
}

void TlsChannel::flush() {
    writing_ = std::exchange(waiting_, {});
    asio::async_write(*stream_, asio::buffer(writing_),
                      [self = shared_from_this()](std::error_code error, std::size_t) { self->after_write(error); });
}

void TlsChannel::after_write(std::error_code error) {
    std::string().swap(writing_);
    if (error) return fail(cause_of(error));
    if (!waiting_.empty()) return flush();
    flushing_ = false;
    if (done_) std::ignore = socket_.shutdown(asio::socket_base::shutdown_send, error);
}

void TlsChannel::close(std::function<void()> closed) {
    done_ = true;
    closed_ = std::move(closed);
    if (!open_ || !socket_.is_open()) return drop();
    std::error_code shown_by_the_read;
    if (!flushing_) std::ignore = socket_.shutdown(asio::socket_base::shutdown_send, shown_by_the_read);
    linger_.set(linger_time, [self = shared_from_this()] { self->drop(); });
}

void TlsChannel::drop() {
    done_ = true;
    std::error_code nothing_to_do;
    std::ignore = socket_.close(nothing_to_do);
    linger_.cancel();
    if (closed_) loop_.post(std::exchange(closed_, {}));
}

void TlsChannel::fail(const std::string& reason) {
    const bool news = !done_;
    drop();
    if (news) events_.lost(reason);
}

}  // namespace brawl::wire
