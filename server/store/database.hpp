#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>

#include "server/store/batch.hpp"

namespace brawl::store {

/// Stored bytes that cannot be read back.
struct Damaged : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct GameRecord {
    GameId id = 0;
    /// A `SavedGame`.
    std::string bytes;
};

/// One thread's connection to the database. A call that fails throws.
class Database {
public:
    enum class Access : bool { read, write };

    /// The file must exist, if only empty. For writing, it is migrated. A file from a newer release is refused
    /// untouched.
    Database(const std::filesystem::path& file, Access access);
    ~Database();

    /// On disk when it returns.
    void write(const Batch& batch);
    /// A consistent copy, even while a server writes. `copy` must be missing or empty.
    void copy_to(const std::filesystem::path& copy);

    Counters counters();
    std::vector<GameRecord> unfinished_games();
    std::vector<GameRecord> all_games();
    /// The latest first.
    std::vector<GameRecord> finished_games_of(PlayerId player, int limit);
    std::optional<std::string> game(GameId game);
    std::string rules(GameId game);
    std::string foundation(GameId game);
    std::optional<TurnRow> turn(GameId game, Turn turn);
    std::map<SeatId, std::string> drafts(GameId game, Turn turn);
    /// The oldest first.
    std::vector<std::string> chat(GameId game);
    std::optional<PlayerRow> player(PlayerId player);
    std::vector<PlayerRow> players();

private:
    struct Sql;
    std::unique_ptr<Sql> sql_;
};

}  // namespace brawl::store
