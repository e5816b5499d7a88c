#include "server/lan/announcer.hpp"

#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>

#include "server/lan/neighbours.hpp"
#include "shared/game/refusal.hpp"

namespace brawl::lan {
namespace {

using asio::ip::udp;

class SocketAnnouncer : public Announcer {
public:
    SocketAnnouncer(wire::Loop& loop, std::function<Announcement()> announcement)
        : socket_(loop.context(), udp::v4()), announcement_(std::move(announcement)) {
        // Every game that is hosted on this machine hears each broadcast.
        socket_.set_option(udp::socket::reuse_address(true));
        socket_.non_blocking(true);
        socket_.bind({udp::v4(), discovery_port});
        listen();
    }

private:
    void listen() {
        socket_.async_receive_from(asio::buffer(datagram_), sender_, [this](std::error_code error, std::size_t size) {
            if (error == asio::error::operation_aborted) return;
            // Windows reports here that an earlier answer found no one.
            if (!error) answer({datagram_.data(), size});
            listen();
        });
    }

    void answer(std::string_view query) {
        if (query != query_datagram() || !neighbours_.include(sender_.address().to_v4().to_uint())) return;
        const std::string datagram = to_datagram(announcement_());
        std::error_code it_will_ask_again;
        socket_.send_to(asio::buffer(datagram), sender_, 0, it_will_ask_again);
    }

    udp::socket socket_;
    std::function<Announcement()> announcement_;
    Neighbours neighbours_;
    udp::endpoint sender_;
    std::array<char, datagram_bytes> datagram_{};
};

}  // namespace

Result<std::unique_ptr<Announcer>> Announcer::open(wire::Loop& loop, std::function<Announcement()> announcement) try {
    return std::make_unique<SocketAnnouncer>(loop, std::move(announcement));
} catch (const std::system_error& error) {
    return refuse("Cannot use UDP port {}: {}.", discovery_port, error.code().message());
}

}  // namespace brawl::lan
