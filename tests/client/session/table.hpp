#pragma once

#include <stdexcept>

#include "client/session/session.hpp"
#include "server/app/embedded_server.hpp"
#include "tests/support/waiting.hpp"

// A real server on loopback, and sessions on it.
namespace brawl::test {

inline void poll_until(client::Session& session, const std::string& what, const std::function<bool()>& done) {
    wait_until(what, [&] {
        session.poll();
        return done();
    });
}

inline void poll_until_turn(client::Session& session, Turn turn) {
    poll_until(session, "a turn", [&] { return session.state().view && session.state().view->turn == turn; });
}

inline std::unique_ptr<app::EmbeddedServer> start_server(const std::filesystem::path& data, std::uint16_t port = 0) {
    auto server = app::EmbeddedServer::start({.data = data, .port = port});
    if (!server) throw std::runtime_error{server.error()};
    return std::move(*server);
}

/// Opens a lobby for a game that ends after `turns`.
inline void create_short_game(client::Session& host, int turns) {
    const std::string rules = "format = 1\nname = \"short\"\nextends = \"blitz\"\n[victory]\nturn_limit = ";
    host.create_game({.settings = {.ruleset_toml = rules + std::to_string(turns)}});
    poll_until(host, "the lobby", [&] { return host.game().info.id != 0; });
}

inline bool is_ready(const client::Session& session, int seat) {
    return session.game().info.seats[seat].player != 0 && session.game().info.seats[seat].ready;
}

inline void start_game(client::Session& host) {
    host.start_game();
    poll_until_turn(host, 1);
}

}  // namespace brawl::test
