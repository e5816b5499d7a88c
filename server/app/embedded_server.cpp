#include "server/app/embedded_server.hpp"

#include "server/app/server.hpp"

namespace brawl::app {

struct EmbeddedServer::Parts {
    std::unique_ptr<Server> server;
    std::jthread thread;
};

Result<std::unique_ptr<EmbeddedServer>> EmbeddedServer::start(const EmbeddedOptions& options) {
    auto server = Server::open(
        {.data = options.data,
         .binding = {.host = options.loopback_only ? "127.0.0.1" : "",
                     .port = options.port,
                     .any_port_if_busy = options.any_port_if_busy},
         .announce = options.announce,
         .policy = {.timers_run = !options.lists_only,
                    .farewell = "The host has left. The game is saved, and goes on when they host again."}});
    if (!server) return std::unexpected(server.error());
    auto parts = std::make_unique<Parts>();
    parts->server = std::move(*server);
    parts->thread = std::jthread([running = parts->server.get()] { running->run(); });
    return std::unique_ptr<EmbeddedServer>(new EmbeddedServer(std::move(parts)));
}

EmbeddedServer::EmbeddedServer(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

EmbeddedServer::~EmbeddedServer() {
    parts_->server->stop();
}

wire::Invite EmbeddedServer::invite() const {
    return hosting().status().invite;
}

wire::Invite EmbeddedServer::local_invite() const {
    return parts_->server->first_local_invite();
}

void EmbeddedServer::set_webhook(std::optional<alerts::Webhook> webhook) {
    parts_->server->set_webhook(std::move(webhook));
}

std::string EmbeddedServer::manager_key() const {
    return parts_->server->manager_key();
}

lan::Hosting& EmbeddedServer::hosting() const {
    return parts_->server->hosting();
}

}  // namespace brawl::app
