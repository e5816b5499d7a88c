#pragma once

#include <filesystem>

#include "server/host/clients/players.hpp"
#include "server/host/core/services.hpp"
#include "server/host/lobby/game_list.hpp"

namespace brawl::host {

/// All the parts of a host. Only the door (admission, dispatch and management) takes the whole.
struct Context {
    Context(Runtime& own_runtime, Network& network, const std::filesystem::path& file, Policy own_policy, Keys own_keys)
        : runtime(own_runtime),
          policy(std::move(own_policy)),
          keys(std::move(own_keys)),
          database(file, store::Database::Access::read),
          clients(network, log),
          games(file, database, changes, log, clock) {}

    Runtime& runtime;
    Policy policy;
    Keys keys;
    /// It lacks the latest writes, which is why a game stays in memory until they are on disk.
    store::Database database;

    Log log{runtime};
    ServerClock clock{runtime, database.counters().clock};
    PendingChanges changes;
    Jobs jobs{runtime, log};
    Clients clients;
    Players players{database, changes.batch, log};
    GameCache games;
    GameList game_list{games, database, log};
    GameServices services{.policy = policy, .clock = clock, .jobs = jobs, .games = games};
    /// For players, while the store cannot write.
    std::string storage_trouble;
};

}  // namespace brawl::host
