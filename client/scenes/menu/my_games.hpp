#pragma once

#include "client/scenes/pages.hpp"
#include "client/session/session.hpp"

namespace brawl::client {

/// The player's games on their own servers and on every one that they have joined, kept up to date.
class MyGames {
public:
    /// A glance leaves out games against AI, which keep no one waiting, and holds no folder of saved games for long.
    enum class Use : bool { glance, manage };
    MyGames(Shell& shell, Use use);

    struct Source {
        ServerChoice server;
        std::string name;
        /// Null if the server could not be opened, and after a glance.
        std::unique_ptr<Session> session;
        std::optional<GameList> list;
        /// Why it does not answer.
        std::string trouble;
    };
    struct Row {
        const Source* source;
        const GameSummary* game;
    };

    /// Says whether there is news. It ends the life of all rows.
    bool poll();
    const std::vector<Source>& sources() const { return sources_; }
    /// Those that wait for the player come first, the nearest deadline at the top.
    std::vector<Row> rows() const;
    std::ptrdiff_t waiting() const;

private:
    void add(ServerChoice server, std::string name, wire::ConnectionOptions options);

    Shell& shell_;
    Use use_;
    std::vector<Source> sources_;
};

}  // namespace brawl::client
