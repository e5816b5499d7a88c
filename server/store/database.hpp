#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>

#include "server/store/batch.hpp"

namespace brawl::store {

class Sql;

/// Stored bytes that cannot be read back.
struct Damaged : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Whether SQLite has found that the file itself is damaged.
bool is_file_damage(const std::exception& error);

struct GameRecord {
    GameId id = 0;
    /// A `SavedGame`.
    std::string bytes;
};

/// One thread's connection to the database. A call that fails throws. Reading goes round a damaged page where it can.
class Database {
public:
    /// `frozen` reads a file that no one may change meanwhile. It ignores the log, and needs no room on the disk.
    enum class Access : std::uint8_t { read, write, frozen };

    /// The file must exist, if only empty. For writing it is migrated, and rebuilt if damage stands in the way. A file
    /// from a newer release is refused untouched.
    Database(const std::filesystem::path& file, Access access);
    ~Database();

    /// On disk when it returns. A deleted game is gone at once, but its rows stay until `sweep` has run.
    void write(const Batch& batch);

    /// Of its schema: older than this release's only if it is open for reading.
    int version();
    Counters counters();
    std::vector<GameRecord> unfinished_games();
    std::vector<GameRecord> all_games();
    /// The latest first.
    std::vector<GameRecord> finished_games_of(PlayerId player, int limit);
    std::optional<std::string> game(GameId game);
    std::string rules(GameId game);
    std::string foundation(GameId game);
    /// Quickest in order, because the block that was last read is kept.
    std::optional<TurnRow> turn(GameId game, Turn turn);
    /// Those that are in no block yet, in order.
    std::vector<Turn> loose_turns(GameId game);
    std::map<SeatId, std::string> drafts(GameId game, Turn turn);
    /// The oldest first; none if they cannot be read.
    std::vector<std::string> chat(GameId game);
    std::optional<PlayerRow> player(PlayerId player);
    std::vector<PlayerRow> players();
    /// The latest first.
    std::vector<ResultRow> results_of(PlayerId player, int limit);
    /// Whether deleted games still take up room.
    bool needs_sweeping();

    Sql& sql() { return *sql_; }
    /// What the damage that was met on opening has cost; nothing if none was met.
    const std::optional<std::vector<std::string>>& lost_on_opening() const { return lost_on_opening_; }
    /// Whether opening it changed an earlier release's schema.
    bool was_migrated() const { return was_migrated_; }

private:
    std::optional<TurnRow> turn_from_block(GameId game, Turn turn);

    struct OpenBlock {
        GameId game = 0;
        Turn first = 0;
        std::vector<TurnRow> turns;
    };

    std::unique_ptr<Sql> sql_;
    OpenBlock block_;
    std::optional<std::vector<std::string>> lost_on_opening_;
    bool was_migrated_ = false;
};

}  // namespace brawl::store
