#pragma once

#include <stdexcept>

#include "client/session/session.hpp"
#include "server/app/embedded_server.hpp"
#include "tests/support/temp_folder.hpp"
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

/// A host in the lobby of an eight-turn game.
struct Table {
    TempFolder data;
    std::unique_ptr<app::EmbeddedServer> server = start_server(data.path());
    wire::Invite invite = server->local_invite();
    client::Session host{{invite, wire::Identity::random(), "Ada"}};

    Table() { create_short_game(host, 8); }

    /// All of the home's ships to the nearest star.
    Orders attack() const {
        const View& view = *host.state().view;
        const auto target = std::ranges::min_element(view.stars, {}, [&](const StarView& star) {
            return star.id == view.home ? INT_MAX : distance(star.position, view.stars[view.home].position);
        });
        return {.moves = {{view.home, target->id, view.empire.holdings[view.home].ships()}}};
    }

    void start_with(client::Session& guest) {
        guest.enter_game({.game = host.game().id});
        guest.set_ready(true);
        poll_until(host, "the friend", [&] { return is_ready(host, 1); });
        start_game(host);
    }

    void play_until(Turn turn) {
        for (Turn now = host.state().view->turn; now < turn; ++now) {
            host.send_orders(host.state().draft, true);
            poll_until_turn(host, now + 1);
        }
    }

    void restart_server(const std::function<void()>& meanwhile) {
        server.reset();
        poll_until(host, "the break", [&] { return !host.state().connected; });
        meanwhile();
        const client::ViewPtr before = host.state().view;
        server = start_server(data.path(), invite.address.port);
        poll_until(host, "the return", [&] { return host.state().view != before && host.state().saved; });
    }
};

}  // namespace brawl::test
