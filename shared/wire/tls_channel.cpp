#include "shared/wire/tls_channel.hpp"

#include <array>
#include <asio/write.hpp>

namespace brawl::wire {
namespace {

constexpr std::chrono::milliseconds linger_time{500};
constexpr std::size_t tls_record_bytes = 16 * std::size_t{1024};
/// So that one busy connection does not hold up the others.
constexpr int records_in_one_go = 4;

std::string cause_of(std::error_code error) {
    if (error == asio::error::eof) return "The other side hung up.";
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

std::size_t TlsChannel::backlog() const {
    const std::size_t all = waiting_.size() + (session_ ? session_->output.size() : 0) + writing_.size();
    return all - std::min(all, largest_frame_);
}

std::chrono::steady_clock::time_point TlsChannel::last_heard() const {
    return session_ ? session_->last_heard() : std::chrono::steady_clock::time_point{};
}

void TlsChannel::shake_hands(asio::ssl::context& context, const std::optional<std::string>& fingerprint) {
    fingerprint_ = fingerprint;
    session_.emplace(socket_, context, fingerprint ? TlsSession::Side::client : TlsSession::Side::server);
    loop_.post([self = shared_from_this()] { self->continue_handshake(); });
}

void TlsChannel::await_input(void (TlsChannel::*step)()) {
    socket_.async_wait(asio::socket_base::wait_read, [self = shared_from_this(), step](std::error_code error) {
        if (error) return self->fail(cause_of(error));
        (*self.*step)();
    });
}

void TlsChannel::continue_handshake() {
    if (done_) return;
    const auto shaken = session_->shake_hands();
    if (!shaken && shaken.error() != asio::error::would_block) {
        return fail("What answered is not an Interstellar Brawl server (" + shaken.error().message() + ").");
    }
    send_output();
    if (!shaken) return await_input(&TlsChannel::continue_handshake);
    // The handshake has proved that the server holds this certificate's key.
    if (fingerprint_ && session_->peer_fingerprint() != *fingerprint_) {
        return fail("The server's certificate does not match the invite's fingerprint. Ask for a new invite.");
    }
    open_ = true;
    events_.opened();
    read();
}

void TlsChannel::read() {
    std::array<char, tls_record_bytes> buffer;
    for (int record = 0; record < records_in_one_go; ++record) {
        if (!socket_.is_open()) return;
        const auto bytes = session_->read(buffer);
        if (!bytes && bytes.error() == asio::error::would_block) return await_input(&TlsChannel::read);
        if (!bytes) return fail(cause_of(bytes.error()));
        // Reading goes on while closing: unread bytes would reset the connection, and the other side could lose the
        // last frame.
        if (!done_ && !refusing_) deliver(*bytes);
    }
    loop_.post([self = shared_from_this()] { self->read(); });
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
    // Frames written in one go leave in one system call.
    if (waiting_.empty()) loop_.post([self = shared_from_this()] { self->flush(); });
    waiting_ += frame;
    largest_frame_ = std::max(largest_frame_, frame.size());
}

void TlsChannel::flush() {
    if (!socket_.is_open()) return;
    session_->write(waiting_);
    std::string().swap(waiting_);
    if (done_) session_->close();
    send_output();
}

void TlsChannel::send_output() {
    if (!writing_.empty() || session_->output.empty()) return;
    writing_.swap(session_->output);
    asio::async_write(socket_, asio::buffer(writing_),
                      [this, self = shared_from_this()](std::error_code error, std::size_t) {
                          if (error) return fail(cause_of(error));
                          std::string().swap(writing_);
                          if (!session_->output.empty()) return send_output();
                          if (waiting_.empty()) largest_frame_ = 0;
                          if (done_) std::ignore = socket_.shutdown(asio::socket_base::shutdown_send, error);
                      });
}

void TlsChannel::close(std::function<void()> closed) {
    done_ = true;
    closed_ = std::move(closed);
    if (!open_ || !socket_.is_open()) return drop();
    flush();
    linger_.set(linger_time, [self = shared_from_this()] { self->drop(); });
}

void TlsChannel::drop() {
    done_ = true;
    std::error_code nothing_to_do;
    if (session_ && socket_.is_open() && writing_.empty()) {
        // `close_notify`, or the alert that says what went wrong, if the socket takes it at once.
        session_->close();
        socket_.write_some(asio::buffer(session_->output), nothing_to_do);
    }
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
