#include "shared/wire/tls_session.hpp"

#include <openssl/err.h>

#include <asio/ssl/error.hpp>
#include <utility>

#include "shared/wire/certificate.hpp"

namespace brawl::wire {

/// OpenSSL's own way to a socket would raise SIGPIPE in a client.
BIO_METHOD* TlsSession::make_transport() {
    BIO_METHOD* method = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "asio socket");
    BIO_meth_set_read_ex(method, [](BIO* bio, char* data, std::size_t room, std::size_t* size) {
        TlsSession& session = *static_cast<TlsSession*>(BIO_get_data(bio));
        BIO_clear_retry_flags(bio);
        *size = session.socket_.read_some(asio::buffer(data, room), session.socket_error_);
        if (session.socket_error_ == asio::error::would_block) BIO_set_retry_read(bio);
        if (*size == 0) return 0;
        session.last_heard_ = std::chrono::steady_clock::now();
        return 1;
    });
    BIO_meth_set_write_ex(method, [](BIO* bio, const char* data, std::size_t size, std::size_t* written) {
        static_cast<TlsSession*>(BIO_get_data(bio))->output.append(data, size);
        *written = size;
        return 1;
    });
    BIO_meth_set_ctrl(method, [](BIO*, int command, long, void*) { return command == BIO_CTRL_FLUSH ? 1L : 0L; });
    return method;
}

TlsSession::TlsSession(asio::ip::tcp::socket& socket, asio::ssl::context& context, Side side)
    : socket_(socket), ssl_(SSL_new(context.native_handle()), SSL_free) {
    static const BIO_METHOD* const transport = make_transport();
    BIO* bio = ssl_ ? BIO_new(transport) : nullptr;
    if (bio == nullptr) throw std::bad_alloc();
    BIO_set_data(bio, this);
    SSL_set_bio(ssl_.get(), bio, bio);
    SSL_set_mode(ssl_.get(), SSL_MODE_RELEASE_BUFFERS);
    SSL_set_read_ahead(ssl_.get(), 1);
    (side == Side::client ? SSL_set_connect_state : SSL_set_accept_state)(ssl_.get());
    // A failure shows in the handshake.
    std::ignore = socket.set_option(asio::ip::tcp::no_delay(true), socket_error_);
    std::ignore = socket.non_blocking(true, socket_error_);
}

std::expected<void, std::error_code> TlsSession::shake_hands() {
    ERR_clear_error();
    const int result = SSL_do_handshake(ssl_.get());
    if (result != 1) return std::unexpected(cause_of_failure(result));
    may_close_ = true;
    return {};
}

std::expected<std::string_view, std::error_code> TlsSession::read(std::span<char> buffer) {
    ERR_clear_error();
    std::size_t size = 0;
    const int result = SSL_read_ex(ssl_.get(), buffer.data(), buffer.size(), &size);
    if (result != 1) return std::unexpected(cause_of_failure(result));
    return std::string_view(buffer.data(), size);
}

void TlsSession::write(std::string_view bytes) {
    // It fails only in a session that is broken, which reading shows.
    std::size_t written = 0;
    if (!bytes.empty()) SSL_write_ex(ssl_.get(), bytes.data(), bytes.size(), &written);
}

void TlsSession::close() {
    if (std::exchange(may_close_, false)) SSL_shutdown(ssl_.get());
}

std::string TlsSession::peer_fingerprint() const {
    const X509* certificate = SSL_get0_peer_certificate(ssl_.get());
    return certificate == nullptr ? "" : fingerprint_of(*certificate);
}

std::error_code TlsSession::cause_of_failure(int result) {
    const int kind = SSL_get_error(ssl_.get(), result);
    if (kind == SSL_ERROR_WANT_READ) return asio::error::would_block;
    if (kind == SSL_ERROR_ZERO_RETURN) return asio::error::eof;
    may_close_ = false;
    if (socket_error_ && socket_error_ != asio::error::would_block) return socket_error_;
    return {static_cast<int>(ERR_get_error()), asio::error::get_ssl_category()};
}

}  // namespace brawl::wire
