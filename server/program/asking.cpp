#include "server/program/asking.hpp"

#include "shared/game/refusal.hpp"
#include "shared/wire/link.hpp"

namespace brawl::app {
namespace {

constexpr std::chrono::seconds answer_time{20};
constexpr std::chrono::milliseconds between_looks{100};

}  // namespace

Result<v1::Managed> ask_server(const DataFolder& folder, const std::function<void(v1::Manage&)>& fill,
                               const std::function<bool()>& is_done) {
    const auto invite = folder.local_invite();
    if (!invite) return std::unexpected(invite.error());
    const auto key = folder.manager_key();
    if (!key) return std::unexpected(key.error());

    wire::Loop loop;
    Result<v1::Managed> result = refuse("The server did not answer.");
    const auto received = [&](const v1::ServerMessage& message) {
        if (message.request() == 0) return;
        result = message.has_refusal() ? std::unexpected(message.refusal().reason())
                                       : Result<v1::Managed>(message.managed());
        loop.stop();
    };
    const auto changed = [&](const wire::ConnectionStatus& status) {
        if (status.state == wire::ConnectionStatus::State::online) return;
        result = std::unexpected(status.reason);
        loop.stop();
    };
    wire::Link link(loop, {.invite = *invite, .identity = wire::Identity::random(), .manager_key = *key},
                    {.received = received, .changed = changed});
    v1::ClientMessage request;
    request.set_request(1);
    fill(*request.mutable_manage());
    link.send(std::move(request));

    wire::Timer patience(loop);
    patience.set(answer_time, [&] { loop.stop(); });
    wire::Timer next_look(loop);
    const std::function<void()> look = [&] {
        if (!is_done()) return next_look.set(between_looks, look);
        result = v1::Managed();
        loop.stop();
    };
    if (is_done) next_look.set(between_looks, look);
    loop.run();
    return result;
}

}  // namespace brawl::app
