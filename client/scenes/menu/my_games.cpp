#include "client/scenes/menu/my_games.hpp"

#include "client/session/words/game_status.hpp"

namespace brawl::client {

MyGames::MyGames(Shell& shell, Use use) : shell_{shell}, use_{use} {
    for (const Home home : {Home::solo, Home::hosted}) {
        if (!shell.own_servers.was_ever_used(home) || (home == Home::solo && use == Use::glance)) continue;
        const char* name = home == Home::solo ? "Against AI" : "Hosted here";
        if (const auto server = shell.own_servers.peek(home)) {
            add(home, name, shell.options_for((*server)->local_invite, (*server)->manager_key));
        } else {
            sources_.push_back({.server = home, .name = name, .trouble = server.error()});
        }
    }
    for (const wire::Invite& invite : shell.known_servers.invites()) {
        add(invite, wire::to_text(invite.address), shell.options_for(invite));
    }
}

void MyGames::add(ServerChoice server, std::string name, wire::ConnectionOptions options) {
    sources_.push_back({std::move(server), std::move(name), std::make_unique<Session>(std::move(options))});
    sources_.back().session->follow_games();
}

bool MyGames::poll() {
    bool news = false;
    for (Source& source : sources_) {
        if (!source.session || !source.session->poll()) continue;
        news = true;
        source.list = source.session->games();
        source.trouble = source.session->status().reason;
        for (std::string& complaint : source.session->take_complaints()) shell_.context.complain(std::move(complaint));
        // While no friend can reach them these games cannot change, and another window may want their folder.
        if (use_ == Use::glance && source.list && source.server == ServerChoice{Home::hosted} &&
            shell_.own_servers.hosting() == nullptr) {
            source.session.reset();
            shell_.own_servers.stop_hosting();
        }
    }
    return news;
}

std::vector<MyGames::Row> MyGames::rows() const {
    std::vector<Row> all;
    for (const Source& source : sources_) {
        if (!source.list) continue;
        for (const GameSummary& game : *source.list) {
            if (concerns_player(game)) all.push_back({&source, &game});
        }
    }
    std::ranges::stable_sort(all, std::greater{}, [](const Row& row) {
        const GameSummary& game = *row.game;
        const bool presses = waits_for_player(game) && game.deadline;
        return std::tuple{
            waits_for_player(game),        presses,         presses ? -game.deadline->time_since_epoch().count() : 0,
            game.phase != GamePhase::over, game.changed_at, game.id};
    });
    return all;
}

std::ptrdiff_t MyGames::waiting() const {
    return std::ranges::count_if(rows(), [](const Row& row) { return waits_for_player(*row.game); });
}

}  // namespace brawl::client
