#include "shared/wire/connection.hpp"

#include <atomic>
#include <mutex>
#include <thread>

#include "shared/wire/link.hpp"

namespace brawl::wire {

struct Connection::Parts {
    Parts(ConnectionOptions options, std::function<void()> wake_up)
        : wake(std::move(wake_up)),
          link(loop, std::move(options),
               {.received =
                    [this](v1::ServerMessage&& message) { update([&] { inbox.push_back(std::move(message)); }); },
                .changed = [this](const ConnectionStatus& now) { update([&] { status = now; }); }}),
          thread([this] { loop.run(); }) {}

    void update(const auto& change) {
        {
            const std::scoped_lock lock(mutex);
            change();
        }
        if (wake) wake();
    }

    std::mutex mutex;
    std::vector<v1::ServerMessage> inbox;
    ConnectionStatus status;
    std::atomic<std::uint32_t> requests = 0;
    std::function<void()> wake;
    Loop loop;
    Link link;
    std::jthread thread;
};

Connection::Connection(ConnectionOptions options, std::function<void()> wake)
    : parts_(std::make_unique<Parts>(std::move(options), std::move(wake))) {}

Connection::~Connection() {
    Parts* parts = parts_.get();
    parts->loop.post([parts] { parts->link.close([parts] { parts->loop.stop(); }); });
    parts->thread.join();
}

std::uint32_t Connection::send(v1::ClientMessage message) {
    const std::uint32_t request = ++parts_->requests;
    message.set_request(request);
    parts_->loop.post(
        [parts = parts_.get(), sent = std::move(message)]() mutable { parts->link.send(std::move(sent)); });
    return request;
}

std::vector<v1::ServerMessage> Connection::take() {
    const std::scoped_lock lock(parts_->mutex);
    return std::exchange(parts_->inbox, {});
}

ConnectionStatus Connection::status() const {
    const std::scoped_lock lock(parts_->mutex);
    return parts_->status;
}

}  // namespace brawl::wire
