#pragma once

#include "server/host/core/request.hpp"
#include "server/host/storage/game_cache.hpp"

namespace brawl::host {

/// The list of games, and the clients that follow it.
class GameList {
public:
    GameList(const GameCache& games, store::Database& database, Log& log)
        : games_(games), database_(database), log_(log) {}

    Verdict answer(Request& request, const v1::ListGames& message);
    void note_change() { changed_ = true; }
    /// Sends a new list to each follower whose list has changed, unless it is too soon. Says when to call again.
    std::optional<Time> update_followers(Time now);

private:
    struct Follower {
        std::weak_ptr<Client> client;
        /// A hash of the last list that it was sent.
        std::size_t sent = 0;
    };

    std::vector<store::GameRecord> finished_games_of(PlayerId reader);
    v1::ServerMessage list_for(PlayerId reader);

    const GameCache& games_;
    store::Database& database_;
    Log& log_;
    std::map<ClientId, Follower> followers_;
    bool changed_ = false;
    Time next_update_{};
};

}  // namespace brawl::host
