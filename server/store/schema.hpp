#pragma once

namespace SQLite {
class Database;
}

namespace brawl::store {

/// Throws if the database belongs to another program or to a newer release.
void check_schema(SQLite::Database& database);

/// Brings an empty or older database to the present schema.
void migrate(SQLite::Database& database);

}  // namespace brawl::store
