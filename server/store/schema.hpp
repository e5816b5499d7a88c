#pragma once

namespace SQLite {
class Database;
}

namespace brawl::store {

inline constexpr int schema_version = 2;

/// 0 if it is empty.
int version_of(SQLite::Database& database);

/// Throws if the database belongs to another program or to a newer release.
void check_schema(SQLite::Database& database);

/// Brings an empty or older database to this version.
void migrate(SQLite::Database& database, int version = schema_version);

/// Gives each row that should have a spare, and has none, its spare.
void fill_spares(SQLite::Database& database);

}  // namespace brawl::store
