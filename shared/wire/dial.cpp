#include <fmt/format.h>

#include <asio/connect.hpp>

#include "shared/wire/limits.hpp"
#include "shared/wire/tls_channel.hpp"

namespace brawl::wire {
namespace {

using asio::ip::tcp;

class DialledChannel : public TlsChannel {
public:
    DialledChannel(Loop& loop, Invite invite, ChannelEvents events)
        : TlsChannel(loop, tcp::socket(loop.context()), max_server_frame_bytes, std::move(events)),
          invite_(std::move(invite)),
          resolver_(loop.context()) {}

    void look_up() {
        resolver_.async_resolve(
            invite_.address.host, std::to_string(invite_.address.port), tcp::resolver::numeric_service,
            [this, self = shared_from_this()](std::error_code error, const tcp::resolver::results_type& found) {
                if (error) return fail(fmt::format("Cannot find {}: {}.", invite_.address.host, error.message()));
                if (!is_done()) connect(found);
            });
    }

private:
    void connect(const tcp::resolver::results_type& found) {
        asio::async_connect(socket(), found, [this, self = shared_from_this()](std::error_code error, const auto&) {
            if (error) {
                return fail(fmt::format("Cannot reach {}: {}. Is the server running, and its port open?",
                                        to_text(invite_.address), error.message()));
            }
            static asio::ssl::context context = tls_context(asio::ssl::context::tls_client);
            if (!is_done()) shake_hands(context, invite_.fingerprint);
        });
    }

    Invite invite_;
    tcp::resolver resolver_;
};

}  // namespace

std::shared_ptr<Channel> dial(Loop& loop, const Invite& invite, ChannelEvents events) {
    auto channel = std::make_shared<DialledChannel>(loop, invite, std::move(events));
    channel->look_up();
    return channel;
}

}  // namespace brawl::wire
