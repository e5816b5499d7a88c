#include "client/app/own_server.hpp"

#include "server/app/embedded_server.hpp"

namespace brawl::client {

Result<OwnServer> start_own_server(const std::filesystem::path& data, bool open_to_friends, std::uint16_t port) {
    auto started = app::EmbeddedServer::start({.data = data,
                                               .loopback_only = !open_to_friends,
                                               .port = open_to_friends ? port : std::uint16_t{0},
                                               .any_port_if_busy = true,
                                               .announce = open_to_friends});
    if (!started) return std::unexpected{started.error()};
    const std::shared_ptr<app::EmbeddedServer> server = std::move(*started);
    return OwnServer{.controls = {server, &server->hosting()},
                     .open_to_friends = open_to_friends,
                     .local_invite = server->local_invite(),
                     .manager_key = server->manager_key(),
                     .status = server->hosting().status()};
}

}  // namespace brawl::client
