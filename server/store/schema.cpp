#include "server/store/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <array>

namespace brawl::store {
namespace {

/// Step N leads from version N to N + 1. Add steps; never change one that has been released.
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
};
constexpr int schema_version = migrations.size();

int version_of(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getInt();
}

}  // namespace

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

void migrate(SQLite::Database& database) {
    for (int version = std::max(version_of(database), 0); version < schema_version; ++version) {
        SQLite::Transaction transaction(database);
        database.exec(migrations[version]);
        database.exec(fmt::format("PRAGMA user_version = {}", version + 1));
        transaction.commit();
    }
}

}  // namespace brawl::store
