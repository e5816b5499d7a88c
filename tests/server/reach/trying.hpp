#pragma once

#include "server/app/embedded_server.hpp"
#include "shared/wire/connection.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/machines.hpp"
#include "tests/support/process.hpp"
#include "tests/support/waiting.hpp"

namespace brawl::test {

/// Why this invite does not get a player in; empty if it does.
inline std::string failure_to_join(const wire::Invite& invite) {
    const wire::Connection connection({invite, wire::Identity::random(), "Friend"});
    wait_until("an answer", [&] { return connection.status().state != wire::ConnectionStatus::State::connecting; });
    return connection.status().reason;
}

inline std::string failure_to_join_from(const std::string& machine, const wire::Invite& invite) {
    const OnMachine there(machine);
    return failure_to_join(invite);
}

/// A server as the game's Host starts it.
struct HostedGame {
    explicit HostedGame(const std::string& machine) {
        const OnMachine there(machine);
        server = app::EmbeddedServer::start(
                     {.data = folder.path(), .loopback_only = false, .port = wire::default_port, .announce = true})
                     .value();
    }

    lan::HostingStatus status() const { return server->hosting().status(); }

    TempFolder folder;
    std::unique_ptr<app::EmbeddedServer> server;
};

}  // namespace brawl::test
