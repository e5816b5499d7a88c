#include "server/store/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <array>

namespace brawl::store {
namespace {

/// Step N leads from version N to N + 1. Add steps; never change one that has been released.
/// Keep the whole schema within the first page of the file, the only one without which nothing opens.
constexpr std::array migrations{
    R"(
    CREATE TABLE counters (id INTEGER PRIMARY KEY, clock_ms INTEGER NOT NULL, last_game INTEGER NOT NULL);
    CREATE TABLE players (id INTEGER PRIMARY KEY, key_hash BLOB NOT NULL, name TEXT NOT NULL, banned INTEGER NOT NULL);
    CREATE TABLE games (id INTEGER PRIMARY KEY, finished INTEGER NOT NULL, record BLOB NOT NULL);
    CREATE INDEX unfinished_games ON games (id) WHERE finished = 0;
    CREATE TABLE played (player INTEGER, game INTEGER, PRIMARY KEY (player, game)) WITHOUT ROWID;
    CREATE TABLE rules (game INTEGER PRIMARY KEY, packed BLOB NOT NULL);
    CREATE TABLE foundations (game INTEGER PRIMARY KEY, packed BLOB NOT NULL);
    CREATE TABLE turns (game INTEGER, turn INTEGER, state BLOB NOT NULL, cause BLOB NOT NULL, PRIMARY KEY (game, turn));
    CREATE TABLE drafts (game INTEGER, seat INTEGER, turn INTEGER NOT NULL, orders BLOB NOT NULL,
                         PRIMARY KEY (game, seat)) WITHOUT ROWID;
    CREATE TABLE chat (game INTEGER, number INTEGER, record BLOB NOT NULL, PRIMARY KEY (game, number)) WITHOUT ROWID;
    )",
    R"(
    ALTER TABLE players ADD COLUMN last_seen INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE history (game INTEGER, last INTEGER, first INTEGER, packed BLOB, PRIMARY KEY (game, last));
    CREATE TABLE discarded (game INTEGER PRIMARY KEY);
    CREATE TABLE results (player, game, won, PRIMARY KEY (player, game)) WITHOUT ROWID;
    CREATE TABLE spare_results (player, game, won, PRIMARY KEY (player, game)) WITHOUT ROWID;
    CREATE TABLE spare_counters (id INTEGER PRIMARY KEY, clock_ms, last_game);
    CREATE TABLE spare_players (id INTEGER PRIMARY KEY, key_hash, name, banned, last_seen);
    CREATE TABLE spare_games (id INTEGER PRIMARY KEY, finished, record);
    CREATE TABLE spare_played (player, game, PRIMARY KEY (player, game)) WITHOUT ROWID;
    CREATE TABLE spare_rules (game INTEGER PRIMARY KEY, packed);
    CREATE TABLE spare_foundations (game INTEGER PRIMARY KEY, packed);
    CREATE TABLE spare_turns (game INTEGER PRIMARY KEY, turn, state, cause);
    CREATE TABLE spare_drafts (game, seat, turn, orders, PRIMARY KEY (game, seat)) WITHOUT ROWID;
    )",
};
static_assert(migrations.size() == schema_version);

}  // namespace

int version_of(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getInt();
}

void check_schema(SQLite::Database& database) {
    const int version = version_of(database);
    if (version > schema_version) {
        throw std::runtime_error(
            fmt::format("it is from a newer release (schema {}; this one reads up to {}), so upgrade this program",
                        version, schema_version));
    }
    if (version <= 0 && database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() > 0) {
        throw std::runtime_error("it belongs to another program, so choose another data folder");
    }
}

void migrate(SQLite::Database& database, int version) {
    const int from = std::max(version_of(database), 0);
    if (from >= version) return;
    SQLite::Transaction transaction(database);
    for (int step = from; step < version; ++step) database.exec(migrations.at(step));
    database.exec(fmt::format("PRAGMA user_version = {}", version));
    if (version == schema_version) fill_spares(database);
    transaction.commit();
}

void fill_spares(SQLite::Database& database) {
    database.exec(R"(
    INSERT OR IGNORE INTO spare_counters SELECT * FROM counters;
    INSERT OR IGNORE INTO spare_players SELECT * FROM players;
    INSERT OR IGNORE INTO spare_games SELECT * FROM games;
    INSERT OR IGNORE INTO spare_played SELECT * FROM played;
    INSERT OR IGNORE INTO spare_results SELECT * FROM results;
    INSERT OR IGNORE INTO spare_drafts SELECT * FROM drafts;
    INSERT OR IGNORE INTO spare_rules SELECT * FROM rules WHERE game IN (SELECT id FROM games WHERE finished = 0);
    INSERT OR IGNORE INTO spare_foundations
        SELECT * FROM foundations WHERE game IN (SELECT id FROM games WHERE finished = 0);
    INSERT OR IGNORE INTO spare_turns SELECT * FROM turns WHERE rowid IN
        (SELECT (SELECT rowid FROM turns WHERE game = id ORDER BY turn DESC LIMIT 1) FROM games WHERE finished = 0);
    )");
}

}  // namespace brawl::store
