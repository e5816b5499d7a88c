#pragma once

#include <filesystem>
#include <map>
#include <set>

#include "server/host/game.hpp"
#include "server/host/outbox.hpp"

namespace brawl::host {

/// Everything that the host knows. Requests are free functions that change it; `Hall` then saves and sends the changes.
struct House {
    House(Runtime& surrounding_runtime, Network& surrounding_network, const std::filesystem::path& file,
          Policy own_policy, Keys own_keys);

    /// The server's own clock. It stands while the server is down or cannot save, so neither costs anyone a turn.
    Time now() const { return stalled_at.value_or(runtime.now() + clock_offset); }
    /// Has the game looked at when the present event ends. Whatever changes a game must do this.
    void touch(const Game& game) { touched.insert(game.id()); }
    void log(const Game& game, const std::string& line);
    /// Runs a job for a game, which stays in memory until the job's result has been used.
    void run_for(Game& game, Lane lane, Job job);

    Runtime& runtime;
    Network& network;
    std::filesystem::path database_file;
    /// For reading. It lacks the latest writes, which is why a game stays in memory until they are on disk.
    store::Database database;
    Policy policy;
    Keys keys;

    Clients clients;
    /// Every unfinished game, and the finished ones that are in use.
    std::map<GameId, Game> games;
    GameId last_game = 0;
    std::uint64_t visits = 0;
    /// Rows that may not be on disk yet.
    std::map<PlayerId, store::PlayerRow> fresh_players;

    Outbox outbox{network, clients};
    /// What the present event has to save.
    store::Batch batch;
    std::set<GameId> touched;
    /// The client whose errand the present event has brought back.
    std::optional<ClientId> back_from_errand;
    /// The clients that follow the game list, and whether it may have changed.
    std::set<ClientId> followers;
    bool list_changed = false;

    Time clock_offset{};
    /// Both are set while the store cannot write.
    std::optional<Time> stalled_at;
    std::string storage_trouble;
};

std::int64_t seconds_since_1970();

}  // namespace brawl::host
