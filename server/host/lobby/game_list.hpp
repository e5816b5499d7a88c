#pragma once

#include <unordered_map>

#include "server/host/core/request.hpp"
#include "server/host/core/server_clock.hpp"
#include "server/host/storage/game_cache.hpp"

namespace brawl::host {

/// The list of games, and the clients that follow it. An index makes one list cost what is in it, however many games
/// the server has, and followers are served a few at a time, so that no turn waits for all of them.
class GameList {
public:
    GameList(const GameCache& games, store::Database& database, Log& log);

    Verdict answer(Request& request, const v1::ListGames& message);
    void note_change(const Game& game);
    /// Sends new lists to the next few followers, if theirs have changed and it is time. Says when to call again.
    std::optional<Time> update_followers(const ServerClock& clock);

private:
    struct Follower {
        std::weak_ptr<Client> client;
        /// A hash of the last list that it was sent.
        std::size_t sent = 0;
    };
    /// Newest first.
    using GameIndex = std::map<GameId, const Game*, std::greater<>>;

    void remove_from_index(GameId id);
    std::vector<store::GameRecord> finished_games_of(PlayerId reader);
    void add_unfinished(PlayerId reader, v1::GameList& list) const;
    void add_finished(PlayerId reader, v1::GameList& list);
    v1::ServerMessage list_for(PlayerId reader);

    const GameCache& games_;
    store::Database& database_;
    Log& log_;

    /// These hold unfinished games only, which never leave the cache.
    GameIndex lobbies_;
    GameIndex running_;
    std::unordered_map<PlayerId, GameIndex> by_player_;
    std::unordered_map<GameId, std::vector<PlayerId>> indexed_under_;
    /// Games that have ended or changed since, which the store may not have yet.
    std::set<GameId> lately_finished_;

    std::map<ClientId, Follower> followers_;
    bool changed_ = false;
    /// While a round of the followers is under way: whom to go on from.
    std::optional<ClientId> next_follower_;
    Time next_round_{};
    Time next_step_{};
};

}  // namespace brawl::host
