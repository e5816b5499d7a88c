#pragma once

#include <filesystem>
#include <map>

#include "server/host/core/game.hpp"
#include "server/host/core/verdict.hpp"

namespace brawl::host {

/// The games in memory: the record of every unfinished one, and of the finished ones that are in use.
class GameCache {
public:
    /// Takes up every unfinished game's record.
    GameCache(std::filesystem::path file, store::Database& database, PendingChanges& changes, Log& log,
              const ServerClock& clock);

    /// By id. Some may be over or deleted.
    std::map<GameId, Game>& all() { return games_; }
    const std::map<GameId, Game>& all() const { return games_; }
    /// Nothing if it is deleted, or over and not in use.
    Game* in_memory(GameId id);
    /// From the store if it is over. Its contents may not be loaded.
    std::expected<Game*, v1::Refusal> find(GameId id);
    /// The unfinished games in which the player holds a seat.
    std::vector<Game*> games_of(PlayerId player);

    /// Gives the game its id.
    Game& add(v1::SavedGame saved, v1::GameRules rules);
    /// Frees what an unused game holds, and all of it if it is over.
    void evict(Game& game);

    const ServerClock& clock() const { return clock_; }
    GameId last_id() const { return last_id_; }
    /// For the host's thread. A worker opens the file for itself.
    store::Database& database() { return database_; }
    const std::filesystem::path& database_file() const { return file_; }

private:
    Game& take_up(const store::GameRecord& record);

    std::filesystem::path file_;
    store::Database& database_;
    PendingChanges& changes_;
    Log& log_;
    const ServerClock& clock_;
    std::map<GameId, Game> games_;
    GameId last_id_;
};

}  // namespace brawl::host
